// The service worker. It keeps a complete copy of one release. It opens that copy when the player
// goes from one page to another, and when the server cannot be reached. docs/offline.md has the rules.
//
// This is a classic script, because Firefox has module service workers only from version 147.

/**
 * What belongs in the copy. Every address is a full path.
 * @typedef {object} Contents
 * @property {string} release
 * @property {string[]} languages all that the game has. The first is always stored
 * @property {string[]} pages stored once for each of the player's languages
 * @property {string[]} catalogues stored likewise, with the language's code in the place
 *   of "LANGUAGE"
 * @property {Record<string, string | undefined>} standIns for a page that is not stored itself,
 *   such as a lesson, the stored page that opens in its place
 * @property {string[]} files stored once
 */

/**
 * The player's language, and what the server last answered with.
 * @typedef {object} Choice
 * @property {string} release the release of the last page that came from the server
 * @property {string} language
 * @property {boolean} pending true if it was chosen offline, so the server has not set its cookie
 */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

/**
 * The server replaces the string with the real list.
 * @type {Contents}
 */
const contents = JSON.parse("CONTENTS");

const PAGE_TIMEOUT_MS = 2000;
/** The server gets this long if the copy has the page only in another language. */
const OTHER_LANGUAGE_TIMEOUT_MS = 10_000;
const DEBUG_RELEASE = "debug";

// Cache names begin with the scope, because another installation may share the origin.
const { scope } = worker.registration;
const COPY_CACHE = `${scope} ${contents.release}`;
const CHOICE_CACHE = `${scope} choices`;
const CHOICE_KEY = `${scope}language`;

worker.addEventListener("install", (event) => {
  // Taking over at once is safe: an open page of an older release still finds its own files.
  event.waitUntil(completeCopy().then(() => worker.skipWaiting()));
});
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("message", (event) => event.waitUntil(onMessage(event).catch(() => {})));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET") return;
  const { pathname } = new URL(request.url);
  const [, release] = /^\w+\/([0-9a-f]{10})\//.exec(request.url.replace(scope, "")) ?? [];
  if (request.mode === "navigate" || pathname.endsWith(".webmanifest")) {
    const isInCopy = contents.pages.includes(pathname) || contents.standIns[pathname];
    if (isInCopy) event.respondWith(servePage(request));
  } else if (release) {
    event.respondWith(serveFile(request, release));
  }
});

// Telling the game's replies from anyone else's.

/**
 * The release that made a reply. There is none if the reply came from something in between, such
 * as a host's maintenance page or a hotel's portal.
 * @param {Response | undefined} response
 */
const releaseOf = (response) => response?.headers.get("Peg-Release");

/**
 * Whether a proxy is asking the player to log in, by a redirect or by a password prompt.
 * @param {Response} response
 */
const isLogin = (response) => response.type === "opaqueredirect" || response.status === 401;

/**
 * Fetches a request. The browser's HTTP cache may have kept a foreign reply long after the portal
 * has gone, so such a reply is asked for once more, from the network. That also replaces it there.
 * @param {Request} request
 */
async function fetchFromServer(request) {
  const response = await fetch(request);
  if (releaseOf(response) || isLogin(response)) return response;
  return await fetch(new Request(request, { cache: "reload" }));
}

/**
 * Fetches a file that must be of the given release, and throws if it is not.
 * @param {string} address
 * @param {string | null | undefined} release
 * @param {RequestInit} [options]
 */
async function fetchOfRelease(address, release, options) {
  const response = await fetchFromServer(new Request(address, { ...options, redirect: "error" }));
  if (response.ok && releaseOf(response) === release) return response;
  throw new Error(`${address} did not come from release ${release}`);
}

// The copy.

/**
 * Where a page of the copy is fetched from, and stored. With `copy`, the server sets no cookie.
 * @param {string} path
 * @param {string} language
 */
const pageAddress = (path, language) => `${path}?copy=${contents.release}&lang=${language}`;

/**
 * Without `ignoreVary`, Firefox does not find the pages.
 * @param {RequestInfo} address
 * @param {string} cacheName
 */
const findInCache = (address, cacheName) =>
  caches.match(address, { cacheName, ignoreVary: true }).catch(() => undefined);

/**
 * Looks in the copy of a release. An entry that another release made, or something in between, counts
 * as missing, so it is fetched again.
 * @param {RequestInfo} address
 */
async function findInCopy(address, release = contents.release) {
  const response = await findInCache(address, `${scope} ${release}`);
  return releaseOf(response) === release ? response : undefined;
}

/** The names of the caches that hold a copy, of this release or of another. */
const copyNames = async () =>
  (await caches.keys()).filter((name) => name.startsWith(`${scope} `) && name !== CHOICE_CACHE);

/**
 * The languages to store: the first, the chosen one, and any that a copy has already. So an upgrade
 * takes no language away.
 */
async function languagesToStore() {
  const copies = await Promise.all((await copyNames()).map((name) => caches.open(name)));
  const requests = (await Promise.all(copies.map((copy) => copy.keys()))).flat();
  const stored = requests.map(({ url }) => new URL(url).searchParams.get("lang"));
  const wanted = [contents.languages[0], (await readChoice()).language, ...stored];
  return contents.languages.filter((language) => wanted.includes(language));
}

let download = Promise.resolve();

/**
 * Fetches whatever the copy lacks. A call waits for the one before it and then looks again, because
 * the player may have chosen another language meanwhile.
 */
const completeCopy = () => download = download.catch(() => {}).then(fetchFilesAndLanguages);

async function fetchFilesAndLanguages() {
  await fetchMissing(contents.files);
  for (const language of await languagesToStore()) {
    // In this order, a page is stored only with its catalogue. The last page is the manifest, by which
    // the menu of languages tells that all of a language is there.
    await fetchMissing(contents.catalogues.map((path) => path.replace("LANGUAGE", language)));
    await fetchMissing(contents.pages.map((path) => pageAddress(path, language)));
  }
}

/** @param {string[]} addresses */
async function fetchMissing(addresses) {
  const { release } = contents;
  const stored = await Promise.all(addresses.map((address) => findInCopy(address)));
  const cache = await caches.open(COPY_CACHE);
  // One at a time, to leave most of the connection to the player.
  for (const address of addresses.filter((_, index) => !stored[index])) {
    await cache.put(address, await fetchOfRelease(address, release, { priority: "low" }));
  }
}

/**
 * A page reports its language, or its release, or both. If it gives its release, it is told when
 * the copy is complete.
 * @param {ExtendableMessageEvent} event
 */
async function onMessage({ data: { language, release }, source }) {
  if (language && !(await readChoice()).pending) await saveChoice({ language });
  if (!release) return;
  await completeCopy();
  source?.postMessage({ whole: contents.release });
  if (release === contents.release) await deleteOtherCopies();
}

/** Does nothing while another tab may need an older copy, or a newer one is being fetched. */
async function deleteOtherCopies() {
  const clients = await worker.clients.matchAll({ includeUncontrolled: true });
  const tabs = clients.filter(({ url }) => url.startsWith(scope));
  const others = (await copyNames()).filter((name) => name !== COPY_CACHE);
  if (tabs.length > 1 || worker.registration.installing) return;
  await Promise.all(others.map((name) => caches.delete(name)));
}

// Answering requests.

/**
 * A static file or data, from the copy of the release that its address names, or else from the
 * server.
 * @param {Request} request
 * @param {string} release
 */
async function serveFile(request, release) {
  const stored = await findInCopy(request, release);
  if (stored) return stored;
  const response = await fetchFromServer(request);
  return releaseOf(response) ? response : Response.error();
}

/**
 * A page or the manifest. A player who comes from another of the game's pages gets it from the copy
 * at once, unless the server is known to have another release. Anyone else gets it from the server if
 * that answers in time, and so meets a new release or a login as they arrive.
 * @param {Request} request
 */
async function servePage(request) {
  const { pathname, searchParams } = new URL(request.url);
  const asked = searchParams.get("lang") ?? "";
  const earlier = await readChoice();
  const { language, pending } = contents.languages.includes(asked)
    ? { language: asked, pending: true }
    : earlier;
  const path = contents.standIns[pathname] ?? pathname;
  const stored = await findPage(path, [language, earlier.language, ...contents.languages]);
  const hasLanguage = stored?.language === language;
  const isCurrent = earlier.release === contents.release;
  if (stored && hasLanguage && isCurrent && !asked && isFromOwnPage(request)) return stored.page;

  const fetched = fetchPage(request, pending && !asked ? language : null);
  const timeout = hasLanguage ? PAGE_TIMEOUT_MS : OTHER_LANGUAGE_TIMEOUT_MS;
  const page = stored ? await preferFetched(fetched, stored.page, timeout) : await fetched;
  const reachedServer = page !== stored?.page && releaseOf(page);
  if (pending && request.mode === "navigate" && (reachedServer || hasLanguage)) {
    await saveChoice({ language, pending: !reachedServer }).catch(() => {});
  }
  if (reachedServer && reachedServer !== earlier.release) {
    await saveChoice({ release: reachedServer }).catch(() => {});
  }
  return page;
}

/**
 * A reload keeps the referrer, but it asks for what the server has now.
 * @param {Request} request
 */
const isFromOwnPage = ({ mode, referrer, cache }) =>
  mode === "navigate" && referrer.startsWith(scope) && !["reload", "no-cache"].includes(cache);

/**
 * A page of the copy, in the first of these languages that it has.
 * @param {string} path
 * @param {string[]} languages
 */
async function findPage(path, languages) {
  for (const language of languages) {
    const page = await findInCopy(pageAddress(path, language));
    if (page) return { page, language };
  }
  return null;
}

/**
 * The request first goes out unchanged, because some proxies offer their login only to a real
 * navigation. If the game answers, it is asked again with the language that was chosen offline.
 * @param {Request} request
 * @param {string | null} pendingLanguage
 */
async function fetchPage(request, pendingLanguage) {
  const page = await fetchFromServer(request);
  if (!pendingLanguage || !releaseOf(page)) return page;
  const address = new URL(request.url);
  address.searchParams.set("lang", pendingLanguage);
  return await fetchFromServer(new Request(address, { redirect: "manual" }));
}

/**
 * The fetched page if it is usable in time, or else the stored one.
 * @param {Promise<Response>} fetched
 * @param {Response} stored
 * @param {number} timeout in milliseconds
 * @returns {Promise<Response>}
 */
function preferFetched(fetched, stored, timeout) {
  return Promise.race([
    fetched.then(async (page) => await isUsable(page) ? page : stored).catch(() => stored),
    new Promise((resolve) => setTimeout(resolve, timeout, stored)),
  ]);
}

/**
 * Whether a fetched page should be shown. A page of another release is of no use without its
 * scripts and styles, so they are fetched first, into the browser's HTTP cache.
 * @param {Response} page
 */
async function isUsable(page) {
  const release = releaseOf(page);
  // Hiding a login would cut the player off from the server for good. And a developer must see
  // what the sources do, even when that is an error.
  if (isLogin(page) || release === DEBUG_RELEASE) return true;
  if (!release || page.status >= 500) return false;
  const linked = (await page.clone().text()).match(/(?<=")\/[^"]*\.(js|css)(?=")/g) ?? [];
  const missing = linked.filter((address) => !contents.files.includes(address));
  await Promise.all(missing.map(async (file) => (await fetchOfRelease(file, release)).blob()));
  return true;
}

// The language. Scripts cannot read its cookie, so the worker keeps a record of its own.

/** @returns {Promise<Choice>} */
async function readChoice() {
  const saved = await (await findInCache(CHOICE_KEY, CHOICE_CACHE))?.json() ?? {};
  return { language: contents.languages[0], pending: false, release: contents.release, ...saved };
}

/** @param {Partial<Choice>} changes */
async function saveChoice(changes) {
  const choice = { ...await readChoice(), ...changes };
  await (await caches.open(CHOICE_CACHE)).put(CHOICE_KEY, new Response(JSON.stringify(choice)));
}
