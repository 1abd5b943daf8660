/** @type {import("../tabs.js").Tab} */
export const tab = { needsBoard: true, render() {} };
