/** The tools' icons, each a path to stroke in a square of 24. */

export const ICONS = {
  brush: "M20 3c-4 2-8 7-10 10l2 2c3-2 7-7 8-12zM10 13c-4 0-3 5-6 7 4 1 8 0 8-5",
  cliff: "M3 12l6-5 6 4 6-5M5 11v5m4-9v11m3-9v6m3-4v9m4-12v7",
  river: "M3 8c3-3 6 3 9 0s6 3 9 0M3 13c3-3 6 3 9 0s6 3 9 0M3 18c3-3 6 3 9 0s6 3 9 0",
  road: "M6 21C6 12 10 12 9 3M18 21c0-9 1-10-2-18M12 20v-2m1-4v-2m0-5V5",
  flag: "M6 21V4h12l-3 4 3 4H6",
  town: "M3 20h18M5 20v-8l4-4 4 4v8m0-11V4h6v16",
  border: "M4 5l6 2 4-3 6 3v12l-6-2-4 3-6-2zM10 7v13m4-16v13",
  counter: "M4 6h16v12H4zM4 6l16 12M20 6L4 18",
  area: "M4 17L7 6l9-2 5 9-7 7z",
  zone: "M4 8V5h3m3 0h4m3 0h3v3m0 3v2m0 3v3h-3m-3 0h-4m-3 0H4v-3m0-3v-2",
};
