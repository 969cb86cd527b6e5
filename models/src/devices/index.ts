// The processes and threads in which the models train.
export { attachDevice, type Device, DeviceError, startDevice } from "./device";
export { Failover, FailoverTrainer } from "./failover";
export { connect, type Remote, serve } from "./rpc";
