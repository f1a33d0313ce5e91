//! The lens, and what it can see.

use glam::{Affine3A, Mat4, UVec2, Vec2, Vec3, Vec4};

use crate::office::level::{Level, Panel};
use crate::office::rules::scene::Eye;

/// The tangent of half the field of view, top to bottom, at a zoom of 1: about 64°.
pub const HALF_VIEW: f32 = 0.62;
pub const NEAR_M: f32 = 0.02;

pub struct Camera {
    pub position: Vec3,
    /// From the eye's frame to the world.
    pub frame: Affine3A,
    /// Depth runs from 1 at the near plane to 0 at infinity, which keeps it exact far away.
    pub clip: Mat4,
    focal_px: f32,
    planes: [Vec4; 4],
}

impl Camera {
    pub fn new(eye: &Eye, size_px: UVec2) -> Self {
        let size = size_px.as_vec2();
        let half_view = Vec2::new(size.x / size.y, 1.0) * HALF_VIEW / eye.zoom;
        let frame = Affine3A::from_rotation_translation(eye.rotation(), eye.position);
        let lens = Mat4::from_cols(
            Vec4::X / half_view.x,
            Vec4::Y / half_view.y,
            Vec4::NEG_W,
            Vec4::Z * NEAR_M,
        );
        let clip = lens * Mat4::from(frame.inverse());
        let (x, y, w) = (clip.row(0), clip.row(1), clip.row(3));
        Self {
            position: eye.position,
            frame,
            clip,
            focal_px: size.y / 2.0 / half_view.y,
            planes: [w + x, w - x, w + y, w - y].map(|plane| plane / plane.truncate().length()),
        }
    }

    pub fn frames(&self, centre: Vec3, radius: f32) -> bool {
        let centre = centre.extend(1.0);
        self.planes.iter().all(|plane| plane.dot(centre) > -radius)
    }

    /// How many pixels a metre covers at a point.
    pub fn pixels_per_m(&self, point: Vec3) -> f32 {
        self.focal_px / self.position.distance(point)
    }
}

/// The part of the player's monitor that a picture of this size takes up.
pub fn desktop_panel(monitor: Panel, size_px: UVec2) -> Panel {
    let size = size_px.max(UVec2::ONE).as_vec2();
    Panel {
        size: size * (monitor.size / size).min_element(),
        ..monitor
    }
}

pub fn facing(panel: Panel) -> Eye {
    Eye {
        position: panel.centre + panel.normal() * (panel.size.y / 2.0 / HALF_VIEW),
        yaw_radians: panel.yaw,
        ..Eye::default()
    }
}

/// The eye from which the player's desktop, at this size, exactly fills the view.
pub fn monitor_eye(level: &Level, size_px: UVec2) -> Eye {
    facing(desktop_panel(level.desk.monitor, size_px))
}
