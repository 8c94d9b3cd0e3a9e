export {
  LONGEST_CHAT,
  LONGEST_NAME,
  mayActAsHost,
  type SeatGrant,
  type TableSnapshot,
} from "../protocol.ts";
export { hasAnySeat } from "./anySeat.ts";
export { connectToTable, type TableConnection } from "./connection.ts";
export type { ConnectionState } from "./connectionState.ts";
export {
  findCredential,
  lookAtTable,
  moveCredentials,
  type SeatCredential,
} from "./credentials.ts";
export { fileEndedMatches, type OpenTable, openTables } from "./history.ts";
export { formatLink, parseLink, parseServer, type TableAddress } from "./link.ts";
export { matchAtTable } from "./matchHandle.ts";
export { secureAddressOf } from "./request.ts";
export { findSeat, hostTable, joinTable, playerName } from "./seating.ts";
export {
  absentSeats,
  clockReading,
  clockTarget,
  type Departure,
  departuresOf,
  describeDelivery,
  describeLine,
  describeReach,
  describeSeat,
  describeTable,
  describeTimeOut,
  describeTurn,
  isMyTurn,
  offerRematch,
  SENDING,
  tableFacts,
  tableRemark,
} from "./words.ts";
