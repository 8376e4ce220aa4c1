// On iOS, WebAssembly's garbage collection has hung and crashed Python (Pyodide's issue 5428).
// Pyodide does without it where it will not compile, so on those devices it does not.

/** Only the page can tell, as an iPad calls itself a Mac and a worker cannot ask about touch. */
export function isIPhoneOrIPad() {
  const { userAgent, platform, maxTouchPoints } = navigator;
  const name = `${userAgent} ${platform}`;
  return /iPhone|iPad|iPod/.test(name) || (/Mac/.test(name) && maxTouchPoints > 1);
}

/** The name that such a device's workers are given. */
export const WITHOUT_GC = "without wasm-gc";

const GC_PREFIX = 0xfb; // of its instructions
const LARGEST_HELPER = 4096; // Pyodide uses them only in a few small modules, and not in Python itself

/** @param {AllowSharedBufferSource} source */
function refuseGc(source) {
  if (source.byteLength > LARGEST_HELPER) return;
  const bytes = ArrayBuffer.isView(source)
    ? new Uint8Array(source.buffer, source.byteOffset, source.byteLength)
    : new Uint8Array(source);
  if (bytes.includes(GC_PREFIX)) throw new WebAssembly.CompileError("Not on this device.");
}

/** In a worker, before Pyodide is imported. */
export function keepOffWasmGc() {
  const { compile, Module } = WebAssembly;
  WebAssembly.compile = async (source) => {
    refuseGc(source);
    return compile(source);
  };
  WebAssembly.Module = new Proxy(Module, {
    construct(_, [source]) {
      refuseGc(source);
      return new Module(source);
    },
  });
}
