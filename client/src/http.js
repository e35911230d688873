// One request to the server, and whatever can go wrong as one kind of error.

/** On bad reception a request hangs rather than fails. */
const PATIENCE_MS = 10_000;

/** What the client says itself, by code. An app words them in other languages with `explain`. */
const SENTENCES = {
  offline: "The server cannot be reached.",
  server_failed: "The server could not answer.",
  signed_out: "This device was signed out.",
  changed_meanwhile: "Someone else changed this in the meantime.",
  already_followed: "Another phone has started a different next match.",
  match_lost: "The server was restored from a backup, and no longer has this match.",
  storage_failed: "This device's storage failed.",
  storage_missing: "This device has no storage.",
};

/** A refusal. `status` is 0 where the server gave no answer, or this device's storage failed. */
export class ApiError extends Error {
  /** In seconds, where the server has asked for a pause. */
  retryAfter = 0;

  /**
   * @param {number} status
   * @param {Record<string, any>} problem
   */
  constructor(status, problem) {
    super(problem.detail);
    this.status = status;
    this.problem = problem;
    /** @type {string} */
    this.code = problem.code;
    /** @type {{pointer: string, detail: string}[]} */
    this.errors = problem.errors ?? [];
  }

  /** Whether the same request may succeed later. */
  get passing() {
    return [0, 408, 429].includes(this.status) || this.status >= 500;
  }
}

/**
 * For `catch`: lets a refusal pass, with this status only where one is given.
 * @type {(status?: number) => (error: unknown) => undefined}
 */
export const ignore = (status) => (error) => {
  if (!(error instanceof ApiError && error.status === (status ?? error.status))) throw error;
};

/**
 * @typedef {object} Options
 * @property {Record<string, unknown>} [query] empty values are left out
 * @property {unknown} [body] a `Blob` is sent as it is, anything else as JSON
 * @property {Record<string, string>} [headers]
 * @property {boolean} [patient] wait as long as it takes, as for a big file
 * @property {AbortSignal} [signal] in place of the time limit
 *
 * @typedef {(code: string, values: Record<string, unknown>) => string | undefined} Explain
 */

export class Http {
  /** Whether the last request reached the server. */
  online = true;
  #settings;

  /**
   * @param {object} settings
   * @param {string} settings.server
   * @param {typeof fetch} settings.fetch
   * @param {() => string} settings.language
   * @param {Explain} [settings.explain]
   * @param {() => void} settings.onChange
   */
  constructor(settings) {
    this.#settings = settings;
  }

  /**
   * Throws an `ApiError` unless the server itself agrees.
   * @param {string} method
   * @param {string} path
   * @param {Options} [options]
   */
  async send(method, path, { query = {}, body, headers, patient, signal } = {}) {
    const { server, fetch, language } = this.#settings;
    const isFile = body instanceof Blob;
    const isJson = body !== undefined && !isFile;
    const response = await fetch(server + path + queryString(query), {
      method,
      headers: {
        "Accept-Language": language(),
        ...(isJson && { "Content-Type": "application/json" }),
        ...headers,
      },
      body: isJson ? JSON.stringify(body) : body,
      signal: signal ?? (patient || isFile ? null : AbortSignal.timeout(PATIENCE_MS)),
    }).catch(() => {
      // A request that we aborted ourselves does not mark the server as out of reach.
      throw signal?.aborted ? this.own("offline") : this.unanswered();
    });
    // A Wi-Fi's login page or a proxy may answer with any status, and none says what became of
    // the request. The API sends no HTML, and each refusal as a problem.
    const { ok, status } = response;
    const type = response.headers.get("Content-Type") ?? "";
    if (ok ? type.includes("html") : !type.includes("problem+json")) {
      throw this.unanswered(ok ? "offline" : "server_failed", { status });
    }
    this.#reached(true);
    if (ok) return response;
    const refusal = this.refusal({ ...(await this.json(response)), status });
    refusal.retryAfter = Number(response.headers.get("Retry-After")) || 0;
    throw refusal;
  }

  /** @type {(response: Response) => Promise<any>} */
  json = async (response) =>
    response.status === 204 ? null : response.json().catch(() => Promise.reject(this.unanswered()));

  /** @type {(method: string, path: string, options?: Options) => Promise<any>} */
  ask = (method, path, options) => this.send(method, path, options).then(this.json);

  /**
   * The server's or the engine's problem, in the app's words where it has its own.
   * @param {Record<string, any>} problem
   */
  refusal(problem) {
    const detail = this.#settings.explain?.(problem.code, problem);
    return new ApiError(problem.status, detail ? { ...problem, detail, errors: [] } : problem);
  }

  /**
   * A problem that the client has found itself.
   * @param {keyof typeof SENTENCES} code
   * @param {number} [status]
   * @param {Record<string, unknown>} [values]
   */
  own(code, status = 0, values = {}) {
    const detail = this.#settings.explain?.(code, values) ?? SENTENCES[code];
    return new ApiError(status, { ...values, status, code, detail });
  }

  /** @type {(code?: "offline" | "server_failed", values?: {status: number}) => ApiError} */
  unanswered(code = "offline", values) {
    this.#reached(false);
    return this.own(code, 0, values);
  }

  /** @param {boolean} online */
  #reached(online) {
    if (online === this.online) return;
    this.online = online;
    this.#settings.onChange();
  }
}

/** @param {Record<string, unknown>} query */
export function queryString(query) {
  const given = Object.entries(query).filter(([, value]) => value != null && value !== "");
  const text = new URLSearchParams(given.map(([name, value]) => [name, String(value)])).toString();
  return text && `?${text}`;
}
