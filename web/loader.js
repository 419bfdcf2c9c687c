// Trunk calls these as it fetches and starts the WebAssembly.
export default function loader() {
  return {
    /** @param {{current: number, total: number}} progress */
    onProgress: ({ current, total }) => window.queensHost.showProgress(current, total),
    /** @param {unknown} error */
    onFailure: (error) => window.queensHost.failToLoad(error),
  };
}
