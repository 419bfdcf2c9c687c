//! The real window on a virtual display. It needs Xvfb, xdotool, ImageMagick and a Vulkan driver.

mod desktop;
mod hand;
mod process;
mod screenshot;
mod x11;
