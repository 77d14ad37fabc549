//! What a shader needs from a Vulkan device.
