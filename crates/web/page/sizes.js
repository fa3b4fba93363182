// The bytes in each file that a script fetches. The site's copy has them filled in.

/** @type {Record<string, number>} */
export default {};
