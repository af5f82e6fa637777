// What a seat is, from the table's state.

/** @import {SeatState} from "../protocol.d.ts" */

/** @param {SeatState} seat */
export const seatName = ({ name, open }) => (open ? "Open seat" : name);

/** Checks whether a level plays the seat, or a user's own bot. @param {SeatState} seat */
export const isBot = (seat) => Boolean(seat.bot) || seat.own_bot;
