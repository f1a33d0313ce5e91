//! What a player could read and press right now, for scripts and the bot.

use iced::{Point, Rectangle};

use super::{Pane, Stage};
use crate::ui::sheet::{Focus, Role, SpotId};
use crate::ui::surface::{Presence, SurfaceId};

#[derive(Debug, Clone, PartialEq)]
pub struct Label {
    /// The same for as long as the control stays in its place.
    pub id: SpotId,
    pub words: String,
    pub role: Role,
    pub surface: SurfaceId,
    pub surface_name: String,
    /// Where it is on the screen, or would be if it were not scrolled away.
    pub bounds: Rectangle,
    /// A point of the screen where it shows. With none it is covered or scrolled away.
    pub point: Option<Point>,
    /// A point of the screen at which the wheel scrolls it.
    pub wheel_point: Option<Point>,
    pub focusable: bool,
    pub focused: bool,
}

impl Stage {
    /// Every text, control and scrolling area, back to front.
    pub fn labels(&self) -> Vec<Label> {
        let mut labels = Vec::new();
        for pane in self.panes.iter().filter(|pane| pane.is_shown()) {
            let spots = &pane.sheet.spots;
            let mut pages = Vec::new();
            for (index, spot) in spots.iter().enumerate() {
                if spot.label.is_empty() && !spot.is_scroll() && spot.focus == Focus::Never {
                    continue;
                }
                let point = self.visible_point(pane, index);
                if spot.is_scroll() {
                    pages.push((spot.id, point));
                }
                let page = pane.sheet.outwards(spot).find(|outer| outer.is_scroll());
                let page = pages
                    .iter()
                    .find(|(id, _)| Some(*id) == page.map(|page| page.id));
                labels.push(Label {
                    id: spot.id,
                    focusable: spot.focus != Focus::Never,
                    words: spot.label.clone(),
                    role: spot.role,
                    surface: pane.showing.id,
                    surface_name: pane.showing.name.clone(),
                    bounds: pane.outward(spot.bounds),
                    point,
                    wheel_point: page.and_then(|(_, point)| *point),
                    focused: self.focus.at == Some((pane.showing.id, spot.id)),
                });
            }
        }
        labels
    }

    /// The words under the pointer or, failing that, the longest that show on the active surface.
    pub fn words_in_view(&self) -> Option<String> {
        let mut labels = self.labels();
        labels.retain(|label| label.role == Role::Text && label.point.is_some());
        let pointed = |label: &&Label| self.pointer.at.is_some_and(|at| label.bounds.contains(at));
        let active = self.active().map(|pane| pane.showing.id);
        let longest = || {
            labels
                .iter()
                .max_by_key(|label| (Some(label.surface) == active, label.words.len()))
        };
        labels
            .iter()
            .rfind(pointed)
            .or_else(longest)
            .map(|label| label.words.clone())
    }

    /// A point of the screen where a spot can be seen or, if it is a control, clicked.
    pub(super) fn visible_point(&self, pane: &Pane, index: usize) -> Option<Point> {
        // The middle first, then outwards to the very edges.
        const FRACTIONS: [f32; 7] = [0.5, 0.3, 0.7, 0.12, 0.88, 0.02, 0.98];
        let spot = &pane.sheet.spots[index];
        let shown = pane.outward(spot.shown()?);
        let mut points = (FRACTIONS.into_iter()).flat_map(|y| {
            FRACTIONS.map(|x| Point::new(shown.x + shown.width * x, shown.y + shown.height * y))
        });
        let mut above = self
            .panes
            .iter()
            .skip_while(|each| !std::ptr::eq(*each, pane));
        above.next();
        let uncovered = |point: Point| match spot.role {
            Role::Text => !above.clone().any(|over| hides_text(over, point)),
            _ => self
                .pane_at(point)
                .is_some_and(|top| std::ptr::eq(top, pane)),
        };
        let screen = Rectangle::with_size(self.screen);
        points.find(|point| {
            screen.contains(*point)
                && uncovered(*point)
                && pane.sheet.shows(index, pane.inward(*point))
        })
    }
}

fn hides_text(over: &Pane, point: Point) -> bool {
    let solid = over.showing.opacity * over.showing.background.a > 0.8;
    solid && over.showing.presence != Presence::Offstage && over.rect().contains(point)
}
