//! Pan and zoom: a point `p` of the graph is drawn at `p * scale + offset`.

use super::layout::{Point, Rectangle};

const MIN_SCALE: f64 = 0.03;
const MAX_SCALE: f64 = 2.5;
/// Below this the nodes' text is under 10 pixels high.
const READABLE_SCALE: f64 = 0.92;
/// Down to this, nodes can still be told apart.
const OVERVIEW_SCALE: f64 = 0.4;
const MARGIN: f64 = 16.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    offset: Point,
    scale: f64,
}

impl Camera {
    /// Shows all of `bounds`, centred, and no larger than life.
    pub fn fitting(bounds: Rectangle, (width, height): Point) -> Self {
        let scale =
            ((width - 2.0 * MARGIN) / bounds.width).min((height - 2.0 * MARGIN) / bounds.height).clamp(MIN_SCALE, 1.0);
        Self { offset: (0.0, 0.0), scale }.centred_on(bounds, (width, height))
    }

    /// Shows all of `bounds` if that can be read, and else the end where `result` is, at a size that can.
    pub fn readable(bounds: Rectangle, result: Rectangle, size: Point) -> Self {
        let whole = Self::fitting(bounds, size);
        if whole.scale >= READABLE_SCALE {
            return whole;
        }
        let scale = READABLE_SCALE;
        let wanted = Self { scale, ..whole }.centred_on(result, size).offset;
        let x = filling(wanted.0, bounds.x * scale, bounds.width * scale, size.0);
        let y = filling(wanted.1, bounds.y * scale, bounds.height * scale, size.1);
        Self { offset: (x, y), scale }
    }

    /// Shows all of `bounds`, unless its nodes would be specks.
    pub fn overview(bounds: Rectangle, size: Point) -> Option<Self> {
        Some(Self::fitting(bounds, size)).filter(|whole| whole.scale >= OVERVIEW_SCALE)
    }

    fn centred_on(self, target: Rectangle, (width, height): Point) -> Self {
        let centre = (target.x + target.width / 2.0, target.y + target.height / 2.0);
        Self { offset: (width / 2.0 - centre.0 * self.scale, height / 2.0 - centre.1 * self.scale), ..self }
    }

    /// Moves only if part of `target` is out of view.
    pub fn showing(self, target: Rectangle, size: Point) -> Self {
        let (left, top) = (target.x * self.scale + self.offset.0, target.y * self.scale + self.offset.1);
        let is_in_view = left >= 0.0
            && top >= 0.0
            && left + target.width * self.scale <= size.0
            && top + target.height * self.scale <= size.1;
        if is_in_view { self } else { self.centred_on(target, size) }
    }

    pub fn panned(self, (dx, dy): Point) -> Self {
        Self { offset: (self.offset.0 + dx, self.offset.1 + dy), ..self }
    }

    /// What is drawn at `anchor` stays there.
    pub fn zoomed(self, factor: f64, anchor: Point) -> Self {
        let scale = (self.scale * factor).clamp(MIN_SCALE, MAX_SCALE);
        let moved = |offset: f64, anchor: f64| anchor - (anchor - offset) * scale / self.scale;
        Self { offset: (moved(self.offset.0, anchor.0), moved(self.offset.1, anchor.1)), scale }
    }

    pub fn transform(self) -> String {
        format!("translate({:.1} {:.1}) scale({:.4})", self.offset.0, self.offset.1, self.scale)
    }
}

/// Along one axis, the offset nearest to `wanted` that wastes no `room` on what lies beyond the graph.
fn filling(wanted: f64, start: f64, length: f64, room: f64) -> f64 {
    let at_start = MARGIN - start;
    let at_end = room - MARGIN - start - length;
    if at_end < at_start { wanted.clamp(at_end, at_start) } else { (at_start + at_end) / 2.0 }
}

#[cfg(test)]
mod tests {
    use super::*;

    const WIDE: Rectangle = Rectangle { x: 0.0, y: 0.0, width: 800.0, height: 100.0 };

    #[test]
    fn fitting_centres_and_zooming_keeps_its_anchor() {
        let camera = Camera::fitting(WIDE, (432.0, 250.0));
        assert_eq!(camera, Camera { offset: (16.0, 100.0), scale: 0.5 });
        assert_eq!(camera.zoomed(2.0, (216.0, 125.0)), Camera { offset: (-184.0, 75.0), scale: 1.0 });
    }

    #[test]
    fn a_graph_too_wide_to_read_opens_at_its_result() {
        let result = Rectangle { x: 700.0, y: 0.0, width: 100.0, height: 100.0 };
        assert_eq!(Camera::readable(WIDE, result, (432.0, 250.0)).transform(), "translate(-320.0 79.0) scale(0.9200)");
        assert_eq!(Camera::readable(WIDE, result, (900.0, 250.0)), Camera::fitting(WIDE, (900.0, 250.0)));
    }

    #[test]
    fn only_what_is_out_of_view_moves_the_camera() {
        let camera = Camera { offset: (0.0, 0.0), scale: 1.0 };
        let size = (400.0, 400.0);
        let node = |x| Rectangle { x, y: 150.0, width: 100.0, height: 100.0 };
        assert_eq!(camera.showing(node(300.0), size), camera);
        assert_eq!(camera.showing(node(350.0), size).offset, (-200.0, 0.0));
    }
}
