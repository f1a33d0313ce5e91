//! Sets of whole pixels, as rectangles that do not overlap.

use glam::IVec2;
use iced::Rectangle;

/// The pixels from `min` up to, and not including, `max`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Pixels {
    pub min: IVec2,
    pub max: IVec2,
}

impl Pixels {
    pub fn new(left: i32, top: i32, right: i32, bottom: i32) -> Self {
        Self {
            min: IVec2::new(left, top),
            max: IVec2::new(right, bottom),
        }
    }

    /// Every pixel that the rectangle touches.
    pub fn around(rect: Rectangle) -> Self {
        Self::new(
            rect.x.floor() as i32,
            rect.y.floor() as i32,
            (rect.x + rect.width).ceil() as i32,
            (rect.y + rect.height).ceil() as i32,
        )
    }

    pub fn inset(self, x: i32, y: i32) -> Self {
        let by = IVec2::new(x, y);
        Self {
            min: self.min + by,
            max: self.max - by,
        }
    }

    fn is_empty(self) -> bool {
        self.max.cmple(self.min).any()
    }

    fn overlap(self, other: Self) -> Self {
        Self {
            min: self.min.max(other.min),
            max: self.max.min(other.max),
        }
    }
}

#[derive(Debug, Clone, Default)]
pub struct Region(Vec<Pixels>);

impl Region {
    pub fn of(parts: impl IntoIterator<Item = Pixels>) -> Self {
        let mut region = Self::default();
        for part in parts.into_iter().filter(|part| !part.is_empty()) {
            let fresh = Self(vec![part]).without(&region);
            region.0.extend(fresh.0);
        }
        region
    }

    pub fn parts(&self) -> &[Pixels] {
        &self.0
    }

    pub fn within(&self, other: &Self) -> Self {
        let overlaps = |part: Pixels| other.0.iter().map(move |each| part.overlap(*each));
        let all = self.0.iter().copied().flat_map(overlaps);
        Self(all.filter(|part| !part.is_empty()).collect())
    }

    pub fn without(&self, other: &Self) -> Self {
        let mut parts = self.0.clone();
        let mut rest = Vec::new();
        for hole in &other.0 {
            for part in parts.drain(..) {
                let cut = part.overlap(*hole);
                if cut.is_empty() {
                    rest.push(part);
                    continue;
                }
                let around = [
                    Pixels::new(part.min.x, part.min.y, part.max.x, cut.min.y),
                    Pixels::new(part.min.x, cut.max.y, part.max.x, part.max.y),
                    Pixels::new(part.min.x, cut.min.y, cut.min.x, cut.max.y),
                    Pixels::new(cut.max.x, cut.min.y, part.max.x, cut.max.y),
                ];
                rest.extend(around.into_iter().filter(|part| !part.is_empty()));
            }
            std::mem::swap(&mut parts, &mut rest);
        }
        Self(parts)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::random::Random;

    fn times_held(region: &Region, at: IVec2) -> usize {
        let holds = |part: &&Pixels| at.cmpge(part.min).all() && at.cmplt(part.max).all();
        region.parts().iter().filter(holds).count()
    }

    #[test]
    fn set_operations_agree_with_counting_pixels() {
        let mut random = Random::new(1, "regions");
        for _ in 0..100 {
            let mut edge = || random.below(12) as i32;
            let mut some =
                || Region::of([(); 4].map(|()| Pixels::new(edge(), edge(), edge(), edge())));
            let (a, b) = (some(), some());
            let (both, rest) = (a.within(&b), a.without(&b));
            for at in (0..144).map(|index| IVec2::new(index % 12, index / 12)) {
                let (in_a, in_b) = (times_held(&a, at), times_held(&b, at));
                assert!(in_a <= 1);
                assert_eq!(times_held(&both, at), in_a * in_b);
                assert_eq!(times_held(&rest, at), in_a * (1 - in_b));
            }
        }
    }
}
