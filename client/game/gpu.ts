/** Chromium's, Mesa's and Windows' stand-ins for a graphics card. */
const SOFTWARE_RENDERERS = /SwiftShader|llvmpipe|softpipe|Basic Render/i;

/** With no graphics card, a browser emulates WebGL, which draws far fewer frames than a plain canvas does. */
export function hasGpu(): boolean {
  const gl = 'WebGLRenderingContext' in window ? document.createElement('canvas').getContext('webgl') : null;
  if (!gl) return false;
  // Chromium grants a software context even with `failIfMajorPerformanceCaveat`, so only the name tells.
  const name = gl.getExtension('WEBGL_debug_renderer_info')?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER;
  const isSoftware = SOFTWARE_RENDERERS.test(String(gl.getParameter(name)));
  gl.getExtension('WEBGL_lose_context')?.loseContext();
  return !isSoftware;
}
