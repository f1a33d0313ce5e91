//! How much work the 3D picture may take.

use serde::{Deserialize, Serialize};

use super::{Gpu, wgpu};

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[derive(strum::EnumIter, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Preset {
    Low,
    Medium,
    High,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Quality {
    pub preset: Preset,
    /// The share of the window's width and height that 3D is drawn at.
    pub render_scale: f32,
}

impl Quality {
    pub const SMALLEST_SCALE: f32 = 0.25;

    /// A preset at its usual render scale.
    pub fn of(preset: Preset) -> Self {
        let render_scale = if preset == Preset::Low { 0.75 } else { 1.0 };
        Self {
            preset,
            render_scale,
        }
    }

    /// What to start with on this adapter.
    pub fn for_adapter(gpu: &Gpu) -> Self {
        Self::of(match gpu.adapter.get_info().device_type {
            wgpu::DeviceType::DiscreteGpu => Preset::High,
            wgpu::DeviceType::Cpu => Preset::Low,
            _ => Preset::Medium,
        })
    }
}
