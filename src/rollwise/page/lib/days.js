/** By this device's own clock, as 2026-12-25. */
export const today = () => new Date().toLocaleDateString("sv");
