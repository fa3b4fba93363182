// Has the browser draw the game's SVG pictures.

/** The pixels of a picture, stretched to a size. @param {string} source @param {number} width @param {number} height */
export async function rasterise(source, width, height) {
  const sized = source.replace(
    "<svg ",
    `<svg width="${width}" height="${height}" preserveAspectRatio="none" `,
  );
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(sized)}`;
  await image.decode();
  const canvas = Object.assign(document.createElement("canvas"), { width, height }).getContext(
    "2d",
  );
  if (!canvas) throw new Error("The browser has no canvas to spare.");
  canvas.drawImage(image, 0, 0);
  return canvas.getImageData(0, 0, width, height).data.buffer;
}
