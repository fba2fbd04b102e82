use irlab_protocol::{BlockBox, Cell, Mark, Role};
use irlab_web_model::pictures::{Rect, blocks, columns};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn block(width: usize) -> BlockBox {
    let mark = |text| Mark { text, place: None, role: Role::Plain };
    BlockBox { label: mark("^bb".into()), lines: (width > 20).then(|| mark("x".repeat(width))).into_iter().collect() }
}

fn overlap(one: Rect, other: Rect) -> bool {
    one.x < other.right() && other.x < one.right() && one.y < other.bottom() && other.y < one.bottom()
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_graph_is_drawn_with_nothing_over_a_block(
        widths in prop::collection::vec(0..48usize, 1..13),
        edges in prop::collection::vec((0..12u32, 0..12u32), 0..24),
    ) {
        let count = widths.len() as u32;
        let edges: Vec<_> = edges.into_iter().map(|(from, to)| (from % count, to % count)).collect();
        let layout = blocks::layout(&widths.into_iter().map(block).collect::<Vec<_>>(), &edges);
        for (index, &rect) in layout.blocks.iter().enumerate() {
            prop_assert!(rect.x >= 0 && rect.right() <= layout.width && rect.bottom() <= layout.height);
            prop_assert!(layout.blocks[..index].iter().all(|&other| !overlap(rect, other)));
        }
        for (route, &(from, to)) in layout.routes.iter().zip(&edges) {
            let (from, to) = (layout.blocks[from as usize], layout.blocks[to as usize]);
            prop_assert_eq!(route.is_back_edge, to.y <= from.y);
            let (x, y) = route.points[route.points.len() - 1];
            prop_assert!((to.x..=to.right()).contains(&x) && [to.y, to.bottom()].contains(&y));
            for &[(x0, y0), (x1, y1)] in route.points.array_windows() {
                let bounds = Rect { x: x0.min(x1), y: y0.min(y1), width: (x0 - x1).abs(), height: (y0 - y1).abs() };
                prop_assert!(layout.blocks.iter().all(|&rect| !overlap(rect, bounds)));
            }
        }
    }
}

#[test]
fn a_long_row_keeps_its_ends_and_what_differs() {
    let cells: Vec<_> = (0..1000).map(|index| Cell { text: index.to_string(), differs: index == 500 }).collect();
    let shown: Vec<_> = columns::abridge(&cells).iter().map(|cell| cell.map_or("…", |cell| &cell.text)).collect();
    assert_eq!(shown, ["0", "…", "499", "500", "501", "…", "999"]);
}
