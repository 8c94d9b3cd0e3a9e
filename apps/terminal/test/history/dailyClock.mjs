// Loaded ahead of the program, this moves its clock to noon on 29 March 2026.
const { now } = Date;
const shift = new Date(2026, 2, 29, 12) - now();
Date.now = () => now() + shift;
