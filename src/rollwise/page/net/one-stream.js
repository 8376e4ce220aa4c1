// A browser has six connections for all its tabs, so those at one table share a stream. The latest
// to open it passes on what it hears.

/** @param {string} url @param {(data: string) => void} onData @param {() => void} onFailure
 * @param {() => void} onOrphaned the tab with the stream has let it go @returns {() => void} */
export function shareStream(url, onData, onFailure, onOrphaned) {
  const tabs = new BroadcastChannel(url);
  const since = Date.now() + Math.random();
  /** @type {EventSource | undefined} */
  let stream = new EventSource(url);

  function stop() {
    if (stream) tabs.postMessage({ isGone: true });
    stream?.close();
    stream = undefined;
    tabs.close();
    removeEventListener("pagehide", stop);
  }

  stream.onerror = () => {
    stop();
    onFailure();
  };
  stream.onmessage = ({ data }) => {
    tabs.postMessage({ data });
    onData(data);
  };
  tabs.onmessage = ({ data: told }) => {
    if (told.since > since) {
      stream?.close();
      stream = undefined;
    } else if (!stream && told.data) onData(told.data);
    else if (!stream && told.isGone) onOrphaned();
  };
  tabs.postMessage({ since });
  addEventListener("pagehide", stop);
  return stop;
}
