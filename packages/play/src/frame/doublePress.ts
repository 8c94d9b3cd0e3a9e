/** Two presses this close together are one slip of the hand. People's come 150 to 250 ms apart. */
export const DOUBLE_PRESS_MS = 350;
