/** @type {Record<keyof typeof import("./ru.js").default, import("../../strings/language.js").Entry>} */
export default {
  title: "Account",
  pitch: "You can play without one. With one, your matches, maps and rating are on any device.",
  counts: "Your matches count for the account “{name}”.",
  ended: "This device has been signed out. Sign in again for your matches to count.",
  keep: "Keep your matches and earn a rating.",
  kept: "This match is in your account.",
  rated: "This match is kept. Rating: {change}",
  lost: "This match is not in your account. For the next to count, leave the room and join again.",
  signIn: "Sign in",
  "signIn.short": "Sign in",
  register: "Register",
  profile: "Profile",
  leaders: "Leaderboard",
};
