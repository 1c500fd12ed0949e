/** Browsers allow a service worker only over https, or on the machine itself. */
export const canWorkOffline = (): boolean => "serviceWorker" in navigator && "caches" in window;

/** Settles once the app's files are on the phone. */
export async function installWorker(): Promise<void> {
  const registration = await navigator.serviceWorker.register("/service-worker.js");
  const script = document.querySelector<HTMLScriptElement>("script[type=module][src]")?.src;
  const offer = (): void => registration.waiting?.postMessage(script);
  const watch = (): void => registration.installing?.addEventListener("statechange", offer);
  offer();
  watch();
  registration.addEventListener("updatefound", watch);
  const first = registration.active ? null : registration.installing;
  await new Promise((resolve, reject) => {
    first?.addEventListener(
      "statechange",
      () => first.state === "redundant" && reject(new Error("The files did not download")),
    );
    void navigator.serviceWorker.ready.then(resolve);
  });
}
