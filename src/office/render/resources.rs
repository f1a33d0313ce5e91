//! Makes the buffers and textures of the 3D passes.

use bytemuck::Pod;
use glam::UVec2;
use image::RgbaImage;
use wgpu::util::DeviceExt;

use super::textures::with_mips;
use crate::gfx::{FORMAT, Gpu, wgpu};

pub fn buffer(gpu: &Gpu, contents: &[impl Pod], usage: wgpu::BufferUsages) -> wgpu::Buffer {
    gpu.device
        .create_buffer_init(&wgpu::util::BufferInitDescriptor {
            label: None,
            contents: bytemuck::cast_slice(contents),
            usage,
        })
}

fn descriptor(
    size: UVec2,
    format: wgpu::TextureFormat,
    usage: wgpu::TextureUsages,
) -> wgpu::TextureDescriptor<'static> {
    wgpu::TextureDescriptor {
        label: None,
        size: wgpu::Extent3d {
            width: size.x,
            height: size.y,
            depth_or_array_layers: 1,
        },
        mip_level_count: 1,
        sample_count: 1,
        dimension: wgpu::TextureDimension::D2,
        format,
        usage: usage | wgpu::TextureUsages::TEXTURE_BINDING,
        view_formats: &[],
    }
}

pub fn texture(gpu: &Gpu, picture: &RgbaImage, mip_level_count: u32) -> wgpu::TextureView {
    let descriptor = wgpu::TextureDescriptor {
        mip_level_count,
        ..descriptor(
            picture.dimensions().into(),
            FORMAT,
            wgpu::TextureUsages::COPY_DST,
        )
    };
    let bytes = with_mips(picture, mip_level_count);
    let texture =
        (gpu.device).create_texture_with_data(&gpu.queue, &descriptor, Default::default(), &bytes);
    texture.create_view(&Default::default())
}

pub fn attachment(
    gpu: &Gpu,
    size: UVec2,
    format: wgpu::TextureFormat,
    sample_count: u32,
) -> wgpu::TextureView {
    let descriptor = wgpu::TextureDescriptor {
        sample_count,
        ..descriptor(size, format, wgpu::TextureUsages::RENDER_ATTACHMENT)
    };
    gpu.device
        .create_texture(&descriptor)
        .create_view(&Default::default())
}

/// A buffer of vertices or indices that is filled afresh every frame, and grows by doubling.
pub struct Stream<T> {
    staged: Vec<T>,
    pub buffer: wgpu::Buffer,
}

impl<T: Pod> Stream<T> {
    pub fn new(gpu: &Gpu) -> Self {
        Self {
            staged: Vec::new(),
            buffer: Self::room_for(gpu, 1 << 16),
        }
    }

    fn room_for(gpu: &Gpu, bytes: u64) -> wgpu::Buffer {
        gpu.device.create_buffer(&wgpu::BufferDescriptor {
            label: None,
            size: bytes.next_power_of_two(),
            usage: wgpu::BufferUsages::VERTEX
                | wgpu::BufferUsages::INDEX
                | wgpu::BufferUsages::COPY_DST,
            mapped_at_creation: false,
        })
    }

    /// Adds to this frame's contents, and returns the index of the first item added.
    pub fn push(&mut self, items: impl IntoIterator<Item = T>) -> u32 {
        let first = self.staged.len() as u32;
        self.staged.extend(items);
        first
    }

    pub fn upload(&mut self, gpu: &Gpu) {
        let bytes: &[u8] = bytemuck::cast_slice(&self.staged);
        if bytes.len() as u64 > self.buffer.size() {
            self.buffer = Self::room_for(gpu, bytes.len() as u64);
        }
        gpu.queue.write_buffer(&self.buffer, 0, bytes);
        self.staged.clear();
    }
}
