// Draws our nodes through Fyrox's scene renderer, which is what the editor's viewport uses.
(
    name: "Plan",
    resources: [
        (name: "atlas", kind: Texture(kind: Sampler2D, fallback: White), binding: 0),
        (name: "fyrox_instanceData", kind: PropertyGroup([]), binding: 0),
    ],
    disabled_passes: ["GBuffer", "DirectionalShadow", "PointShadow", "SpotShadow"],
    passes: [
        (
            name: "Forward",
            draw_parameters: DrawParameters(
                cull_face: None,
                color_write: ColorMask(red: true, green: true, blue: true, alpha: true),
                depth_write: false,
                stencil_test: None,
                depth_test: None,
                blend: Some(BlendParameters(
                    func: BlendFunc(
                        sfactor: SrcAlpha,
                        dfactor: OneMinusSrcAlpha,
                        alpha_sfactor: One,
                        alpha_dfactor: OneMinusSrcAlpha,
                    ),
                    equation: BlendEquation(rgb: Add, alpha: Add),
                )),
                stencil_op: StencilOp(fail: Keep, zfail: Keep, zpass: Keep, write_mask: 0xFFFF_FFFF),
                scissor_box: None,
            ),
            vertex_shader: r#"
                layout(location = 0) in vec3 position;
                layout(location = 1) in vec2 vertexUv;
                layout(location = 2) in vec4 vertexTint;
                out vec2 uv;
                out vec4 tint;

                void main() {
                    uv = vertexUv;
                    tint = vertexTint;
                    gl_Position = fyrox_instanceData.worldViewProjection * vec4(position, 1.0);
                }
            "#,
            fragment_shader: r#"
                in vec2 uv;
                in vec4 tint;
                out vec4 colour;

                // The renderer bends brightness by the ACES curve afterwards. This solves that
                // curve for its input, so that designers see the colours that players will.
                float beforeToneMapping(float y) {
                    float a = 2.51 - 2.43 * y;
                    float b = 0.03 - 0.59 * y;
                    return (sqrt(b * b + 0.56 * a * y) - b) / (2.0 * a);
                }

                void main() {
                    vec4 paper = texture(atlas, uv) * tint;
                    vec3 light = S_SRGBToLinear(paper).rgb;
                    float y = clamp(dot(light, vec3(0.2126, 0.7152, 0.0722)), 0.001, 0.985);
                    colour = vec4(light * beforeToneMapping(y) / y, paper.a);
                }
            "#,
        ),
    ],
)
