/** Stands between the browser and the test's server, and can make a route misbehave. */
import { once } from "node:events";
import { createServer, request as send } from "node:http";
import { buffer } from "node:stream/consumers";

export class Proxy {
  /** The server's. It changes with a restart, and the proxy's does not. */
  port = 0;
  faults = new Map();

  async start() {
    this.server = createServer((request, response) =>
      this.answer(request, response).catch(() => response.destroy()));
    await once(this.server.listen(0, "127.0.0.1"), "listening");
    return `http://127.0.0.1:${this.server.address().port}/`;
  }

  async answer(request, response) {
    const { kind, over } = this.faults.get(request.url.split("?")[0]) ?? {};
    const body = await buffer(request);
    if (kind === "stalls" || kind === "stalls, then fails") await over;
    if (kind?.endsWith("fails")) return response.writeHead(503).end('{"error": "it is busy"}');
    const host = `127.0.0.1:${this.port}`;
    const headers = { ...request.headers, host, origin: `http://${host}` };
    const [reply] = await once(send(`http://${host}${request.url}`,
      { method: request.method, headers, agent: false }).end(body), "response");
    const content = await buffer(reply);
    // The page has a hundred files, and fetching them at every load would be much of a test's cost.
    if (/^[\w/-]+\.(js|css)$/.test(request.url)) reply.headers["cache-control"] = "max-age=3600";
    if (kind === "loses its reply") response.destroy();
    else response.writeHead(reply.statusCode, reply.headers).end(content);
  }

  /** @param {"fails" | "stalls" | "stalls, then fails" | "loses its reply"} kind */
  async during(route, kind, action) {
    let end;
    this.faults.set(`/api/${route}`, { kind, over: new Promise((done) => (end = done)) });
    try {
      await action();
    } finally {
      this.faults.delete(`/api/${route}`);
      end();
    }
  }

  close() {
    this.server?.close();
    this.server?.closeAllConnections();
  }
}
