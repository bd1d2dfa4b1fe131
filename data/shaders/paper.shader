// Draws the stage and the interface: a texture times a tint, and nothing more.
(
    name: "Paper",
    resources: [
        (name: "fyrox_widgetTexture", kind: Texture(kind: Sampler2D, fallback: White), binding: 0),
        (name: "fyrox_widgetData", kind: PropertyGroup([]), binding: 0),
    ],
    passes: [
        (
            name: "Forward",
            vertex_shader: r#"
                layout(location = 0) in vec2 pixel;
                layout(location = 1) in vec2 vertexUv;
                layout(location = 2) in vec4 vertexTint;
                out vec2 uv;
                out vec4 tint;

                void main() {
                    uv = vertexUv;
                    tint = vertexTint;
                    gl_Position = fyrox_widgetData.projectionMatrix * vec4(pixel, 0.0, 1.0);
                }
            "#,
            fragment_shader: r#"
                in vec2 uv;
                in vec4 tint;
                out vec4 colour;

                void main() {
                    colour = texture(fyrox_widgetTexture, uv) * tint;
                }
            "#,
        ),
    ],
)
