// Preloaded with --require, in threads too: any attempt to reach the network is announced and refused.
for (const [owner, name] of [
  [process.getBuiltinModule("node:net").Socket.prototype, "connect"],
  [process.getBuiltinModule("node:dgram").Socket.prototype, "bind"],
  [process.getBuiltinModule("node:dns"), "lookup"],
]) {
  owner[name] = () => {
    process.stderr.write(`NETWORK ${name}\n`);
    throw new Error("The network is off.");
  };
}
