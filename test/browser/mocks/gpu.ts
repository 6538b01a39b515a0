/** Runs in the page. With the renderer's name hidden, the game takes Chromium's emulated WebGL for a graphics card. */
export function pretendGpu() {
  const { prototype } = WebGLRenderingContext;
  // oxlint-disable-next-line typescript/unbound-method -- it is called with its context below
  const { getExtension } = prototype;
  prototype.getExtension = function (name) {
    return name === 'WEBGL_debug_renderer_info' ? null : getExtension.call(this, name);
  };
}
