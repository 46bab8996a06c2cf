// E021, e21 and "e-021" are one card.
const idKey = (id) => id.toLowerCase().replace(/(?<!\d)0+(?=\d)/g, "").replace(/[^\p{L}\p{N}]/gu, "");
