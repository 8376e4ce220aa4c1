// Not a module, and in old syntax, so that a browser which cannot run the page can still say so.

function isTooOld() {
  try {
    /(?<=Safari 16.4)/;
    const hasEngine = !document.documentElement.dataset.edition || "WebAssembly" in window;
    const hasStyles =
      CSS.supports("selector(:has(*))") && CSS.supports("color", "color-mix(in srgb, red, red)");
    return !(hasEngine && hasStyles && "toSorted" in Array.prototype && "timeout" in AbortSignal);
  } catch (_) {
    return true;
  }
}

const warning = document.getElementById("too-old");
if (warning) warning.hidden = !isTooOld();
