// Put into the page by tanks_feel.py: slows its socket, and notes what the player would notice.

async ({ delay, jitter }) => {
  const part = (path) => import(new URL(`../${path}`, document.styleSheets[0].href));
  const { model } = await part("model.js");
  const { HEADINGS } = await part("games/tanks/lcd/field.js");
  const { Display } = await part("games/tanks/lcd/display.js");
  const { startReckoning } = await part("games/tanks/prediction/reckoning.js");
  const seen = { toPaint: [], toServer: [], frames: [], updates: [], ticks: 0, wrong: 0, jerks: 0 };
  window.seen = seen;
  const reckoning = startReckoning(0);
  let unpainted, unconfirmed, drawn, known;

  /** One direction of the link. As in TCP, nothing overtakes. */
  function lane() {
    const queue = [];
    return (deliver) => {
      const parcel = { deliver, due: false };
      queue.push(parcel);
      const arrive = () => {
        parcel.due = true;
        while (queue[0]?.due) queue.shift().deliver();
      };
      if (delay) setTimeout(arrive, delay + Math.random() * jitter);
      else arrive();
    };
  }

  function compare({ view }) {
    const tank = view?.tanks[0];
    if (!tank || view.tick === known) return;
    known = view.tick;
    const foreseen = reckoning.momentAt(view.tick)?.tank;
    if (foreseen?.alive && tank.alive) {
      seen.ticks++;
      if (foreseen.x !== tank.x || foreseen.y !== tank.y) seen.wrong++;
    }
    reckoning.observe(view);
    if (!tank.alive) unconfirmed = unpainted = drawn = undefined;
    if (unconfirmed?.dir !== tank.dir) return;
    seen.toServer.push(performance.now() - unconfirmed.at);
    unconfirmed = undefined;
  }

  const [up, down] = [lane(), lane()];
  const { send } = WebSocket.prototype;
  let tapped;
  WebSocket.prototype.send = function (text) {
    const { move } = JSON.parse(text);
    if (move) reckoning.note(move);
    up(() => send.call(this, text));
    if (tapped === this) return;
    tapped = this;
    const { onmessage } = this;
    this.onmessage = (event) =>
      down(() => {
        const start = performance.now();
        onmessage(event);
        seen.updates.push(performance.now() - start);
        compare(model.room);
      });
  };

  const { fetch } = window;
  window.fetch = async (url, options) => {
    const { move } = JSON.parse(options.body ?? "{}");
    if (move) reckoning.note(move);
    await new Promise(lane());
    const response = await fetch(url, options);
    await new Promise(lane());
    return response;
  };

  addEventListener("keydown", ({ code, timeStamp }) => {
    const dir = code.replace("Arrow", "").toLowerCase();
    if (!(dir in HEADINGS) || !drawn || drawn.dir === dir) return;
    unpainted = unconfirmed = { dir, at: timeStamp };
  });

  const { paint } = Display.prototype;
  Display.prototype.paint = function (now) {
    const start = performance.now();
    paint.call(this, now);
    const end = performance.now();
    seen.frames.push(end - start);
    if (model.link === "polling") compare(model.room);
    const pose = this.value.forecast?.(now);
    if (pose && unpainted?.dir === pose.dir) {
      seen.toPaint.push(end - unpainted.at);
      unpainted = undefined;
    }
    if (pose && drawn?.dir === pose.dir) {
      const [dx, dy, { x, y }] = [pose.x - drawn.x, pose.y - drawn.y, HEADINGS[pose.dir]];
      if (dx * x + dy * y < 0 || dx * y + dy * x) seen.jerks++;
    }
    drawn = pose;
  };
};
