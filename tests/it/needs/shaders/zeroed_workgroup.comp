// build: vulkan1.1
// Workgroup memory with an initializer.
#version 460
#extension GL_EXT_null_initializer : require

shared uint count = {};
void main() { count++; }
