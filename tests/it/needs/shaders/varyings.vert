// build: vulkan1.1
#version 460
layout(location = 5) out float fog;
void main() { fog = 1; gl_Position = vec4(0); }
