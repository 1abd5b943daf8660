//! Symmetries: guessed from the cells' places on paper, and kept only if they keep the rules.

use std::collections::BTreeSet;

use super::plan::Plan;
use crate::board::Bits;
use crate::geometry::{Point, PointMap, SAME_POINT, Vec2, angle_of, distance, unit};

/// Each costs time at every node, and more save little.
const MOST: usize = 11;

/// For each byte of a set of cells and each value of that byte, the image.
pub(crate) struct Symmetry<const N: usize>(Vec<[Bits<N>; 256]>);

impl<const N: usize> Symmetry<N> {
    fn new(images: &[usize]) -> Self {
        let table = |images: &[usize]| {
            std::array::from_fn(|byte| {
                (0..images.len())
                    .filter(|bit| byte >> bit & 1 == 1)
                    .map(|bit| images[bit])
                    .collect()
            })
        };
        Self(images.chunks(8).map(table).collect())
    }

    #[inline(always)]
    pub fn apply(&self, cells: Bits<N>) -> Bits<N> {
        let mut image = Bits::NONE;
        for (byte, table) in self.0.iter().enumerate() {
            image = image | table[usize::from((cells.0[byte / 8 % N] >> (byte % 8 * 8)) as u8)];
        }
        image
    }
}

pub(crate) fn symmetries<const N: usize>(plan: &Plan) -> Vec<Symmetry<N>> {
    let guesses = congruences(&plan.points).into_iter();
    let found = guesses.filter(|images| !images.is_sorted() && keeps_rules(plan, images));
    found.take(MOST).map(|images| Symmetry::new(&images)).collect()
}

/// The turns and reflections that take some points to themselves, each as the place of every
/// point's image. The identity is the first.
pub(crate) fn congruences(points: &[Point]) -> BTreeSet<Vec<usize>> {
    let centre = (points.iter().fold(Vec2::ZERO, |sum, point| sum + point.to_vec2())
        / points.len().max(1) as f64)
        .to_point();
    let polar: Vec<(f64, f64)> =
        points.iter().map(|&point| (distance(point, centre), angle_of(point - centre))).collect();
    let mut found = BTreeSet::from([(0..points.len()).collect()]);
    let Some(&(furthest, start)) = polar.iter().max_by(|a, b| a.0.total_cmp(&b.0)) else {
        return found;
    };
    let mut places = PointMap::new();
    points.iter().enumerate().for_each(|(bit, &point)| places.insert(point, bit));

    // Any of them takes the outermost point to one just as far out.
    for &(_, target) in polar.iter().filter(|(radius, _)| furthest - radius < SAME_POINT) {
        for sense in [1.0, -1.0] {
            let image = |&(radius, angle): &(f64, f64)| {
                places.near(centre + unit(target + sense * (angle - start)) * radius).next()
            };
            let images: Option<Vec<usize>> = polar.iter().map(image).collect();
            found.extend(images.filter(|images| BTreeSet::from_iter(images).len() == points.len()));
        }
    }
    found
}

fn keeps_rules(plan: &Plan, images: &[usize]) -> bool {
    let image = |bits: &mut dyn Iterator<Item = &usize>| {
        bits.map(|&bit| images[bit]).collect::<BTreeSet<usize>>()
    };
    plan.supports
        .iter()
        .zip(images)
        .all(|(supports, &bit)| image(&mut supports.iter()) == plan.supports[bit])
        && plan
            .lines
            .iter()
            .all(|line| plan.lines.contains(&Vec::from_iter(image(&mut line.iter()))))
}
