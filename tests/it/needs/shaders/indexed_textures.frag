// build: vulkan1.1
#version 460
layout(constant_id = 0) const int CASCADE = 1;
layout(binding = 0) uniform sampler2D atlases[3];
layout(binding = 1) uniform Cascade { vec4 bounds; } cascades[2];
layout(push_constant) uniform Draw { int atlas; };
layout(location = 0) out vec4 color;
void main() { color = texture(atlases[atlas], cascades[CASCADE].bounds.xy); }
