/** @import { Api } from "../table/types.js" */

/** @typedef {Api["RoomSeen"]} Room */
/** @typedef {Api["MemberSeen"]} Member */
/** @typedef {Api["YouSeen"]} You */
/** @typedef {Api["NoteSeen"]} Note */
/** @typedef {Api["OrderSeen"]} Order */
/** @typedef {Api["ContestSeen"]} Contest */
/** @typedef {Api["ChallengeSeen"]} Challenge */
/** @typedef {Contest | Challenge} Event */
/** @typedef {Api["PairingSeen"]} Pairing */
/** @typedef {Api["SideSeen"]} Side */
/** @typedef {Api["MarkSeen"]} Mark */

export {};
