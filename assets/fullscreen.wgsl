// One triangle that covers the screen. Bevy's shaders import it by these names.
#define_import_path bevy_core_pipeline::fullscreen_vertex_shader

struct FullscreenVertexOutput {
    @builtin(position) position: vec4<f32>,
    @location(0) uv: vec2<f32>,
};

@vertex
fn fullscreen_vertex_shader(@builtin(vertex_index) corner: u32) -> FullscreenVertexOutput {
    let u = select(0.0, 2.0, corner == 2u);
    let v = select(0.0, 2.0, corner == 1u);
    return FullscreenVertexOutput(vec4(2.0 * u - 1.0, 1.0 - 2.0 * v, 0.0, 1.0), vec2(u, v));
}
