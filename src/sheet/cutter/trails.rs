//! Joins segments that meet end to end into as few paths as there can be without retracing.
//!
//! A path has to end where an odd number of segments meet, so paths are first walked from such
//! joints. What remains are loops, which are spliced into the paths that they touch.

use kurbo::{BezPath, ParamCurve, PathEl, PathSeg, Vec2};

use crate::sheet::joints::Joints;

/// A segment, travelled one way.
#[derive(Clone, Copy)]
struct HalfEdge {
    /// The same for both ways.
    number: usize,
    segment: PathSeg,
    from: usize,
    to: usize,
}

/// For each joint, the steps from it that have not been taken either way.
struct Graph(Vec<Vec<HalfEdge>>);

fn heading(segment: PathSeg, from: f64, to: f64) -> Vec2 {
    let way = segment.eval(to) - segment.eval(from);
    way / way.hypot2().sqrt().max(f64::MIN_POSITIVE)
}

impl Graph {
    fn new(segments: Vec<PathSeg>) -> Self {
        let mut joints = Joints::default();
        let mut exits: Vec<Vec<HalfEdge>> = Vec::new();
        for (number, segment) in segments.into_iter().enumerate() {
            let from = joints.number(segment.start());
            let to = joints.number(segment.end());
            exits.resize(joints.count(), Vec::new());
            exits[from].push(HalfEdge { number, segment, from, to });
            exits[to].push(HalfEdge { number, segment: segment.reverse(), from: to, to: from });
        }
        Self(exits)
    }

    /// Goes on until there is no way left, as straight as it can, so that the laser keeps its pace.
    fn walk(&mut self, mut joint: usize) -> Vec<HalfEdge> {
        let mut trail: Vec<HalfEdge> = Vec::new();
        loop {
            let arrival = trail.last().map_or(Vec2::ZERO, |last| heading(last.segment, 0.99, 1.0));
            let turn = |step: &HalfEdge| -arrival.dot(heading(step.segment, 0.0, 0.01));
            let Some(&step) = self.0[joint].iter().min_by(|a, b| turn(a).total_cmp(&turn(b)))
            else {
                return trail;
            };
            self.0[step.from].retain(|other| other.number != step.number);
            self.0[step.to].retain(|other| other.number != step.number);
            trail.push(step);
            joint = step.to;
        }
    }

    /// The trail with a detour round every loop that it touches.
    fn with_loops(&mut self, mut ahead: Vec<HalfEdge>) -> Vec<HalfEdge> {
        let mut trail = Vec::with_capacity(ahead.len());
        ahead.reverse();
        while let Some(step) = ahead.pop() {
            trail.push(step);
            ahead.extend(self.walk(step.to).into_iter().rev());
        }
        trail
    }
}

pub(super) fn join(segments: Vec<PathSeg>) -> Vec<BezPath> {
    let mut graph = Graph::new(segments);
    let joints = 0..graph.0.len();
    let mut open = Vec::new();
    for joint in joints.clone() {
        if graph.0[joint].len() % 2 == 1 {
            open.push(graph.walk(joint));
        }
    }
    let mut trails = Vec::new();
    for trail in open {
        let lead = graph.walk(trail[0].from);
        trails.push(graph.with_loops([lead, trail].concat()));
    }
    for joint in joints {
        let ring = graph.walk(joint);
        trails.push(graph.with_loops(ring));
    }
    trails.iter().filter_map(|trail| path(trail)).collect()
}

fn path(trail: &[HalfEdge]) -> Option<BezPath> {
    let first = trail.first()?;
    let last = trail.last()?;
    let mut elements = vec![PathEl::MoveTo(first.segment.start())];
    // The heading of the last element, if it is a straight line.
    let mut straight_on: Option<Vec2> = None;
    for step in trail {
        let is_line = matches!(step.segment, PathSeg::Line(_));
        let way = heading(step.segment, 0.0, 1.0);
        if is_line && straight_on.is_some_and(|before| (way - before).hypot2() < 1e-16) {
            elements.pop();
        }
        elements.push(step.segment.as_path_el());
        straight_on = if is_line { Some(way) } else { None };
    }
    let is_closed = first.from == last.to;
    // Closing draws the last line itself.
    if is_closed && straight_on.is_some() {
        elements.pop();
    }
    if elements.len() == 1 {
        return None;
    }
    if is_closed {
        elements.push(PathEl::ClosePath);
    }
    Some(BezPath::from_vec(elements))
}

#[cfg(test)]
mod tests {
    use kurbo::{Line, Shape};

    use super::*;

    fn lines(points: &[(f64, f64)]) -> impl Iterator<Item = PathSeg> {
        points.windows(2).map(|pair| Line::new(pair[0], pair[1]).into())
    }

    #[test]
    fn a_grid_takes_one_path_for_every_two_odd_joints() {
        let mut segments = Vec::new();
        for (line, step) in
            (0..=4).flat_map(|line| (0..4).map(move |step| (f64::from(line), f64::from(step))))
        {
            segments.extend(lines(&[(line, step), (line, step + 1.0)]));
            segments.extend(lines(&[(step + 1.0, line), (step, line)]));
        }
        let paths = join(segments);
        assert_eq!(paths.len(), 4 * 3 / 2);
        assert_eq!(paths.iter().map(|path| path.perimeter(1e-9)).sum::<f64>(), 40.0);
    }

    #[test]
    fn loops_are_spliced_in_or_closed() {
        let square = |x: f64| [(x, 0.0), (x + 1.0, 1.0), (x, 2.0), (x - 1.0, 1.0), (x, 0.0)];
        let through = [(-3.0, 0.0), (0.0, 0.0), (3.0, 0.0)];
        let paths =
            join(lines(&through).chain(lines(&square(0.0))).chain(lines(&square(9.0))).collect());
        let drawn: Vec<String> = paths.iter().map(BezPath::to_svg).collect();
        assert_eq!(drawn, ["M-3,0 L0,0 L1,1 L0,2 L-1,1 L0,0 L3,0", "M9,0 L10,1 L9,2 L8,1 Z"]);
    }
}
