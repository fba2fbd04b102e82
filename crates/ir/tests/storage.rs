use fastrand::Rng;
use irlab_ir::*;

#[test]
fn order_sorts_stably() {
    let mut rng = Rng::with_seed(1);
    for length in 0..80 {
        let items: Vec<(u8, usize)> = (0..length).map(|index| (rng.u8(..6), index)).collect();
        let expected: Vec<_> = (0..6).flat_map(|key| items.iter().filter(move |item| item.0 == key)).copied().collect();
        let mut ordered = items.clone();
        ordered.order_by_key(|item| item.0);
        assert_eq!(ordered, expected);
    }
}

#[test]
fn ops_keep_their_order_however_often_one_gap_is_split() {
    let (cx, source) = (Context::new([], |_, _| None), Source::new("", ""));
    let (mut ir, mut rng) = (Ir::new(&cx, &source), Rng::with_seed(2));
    let (block, mut ops) = (ir.create_block(), Vec::new());
    for count in 0..3000 {
        let (op, at) = (
            ir.create_op(&ir.new_op("t.op", Loc::NOWHERE)),
            [0, count / 2, count.min(7), rng.usize(..=count)][count / 750],
        );
        ir.place_op(op, block, ops.get(at).copied());
        ops.insert(at, op);
    }
    assert_eq!(ir.ops(block).collect::<Vec<_>>(), ops);
    assert!(ops.windows(2).all(|pair| ir.is_before(pair[0], pair[1])));
}

#[test]
fn use_lists_grow_at_the_head_and_follow_edits() {
    let (cx, source) = (Context::new([], |_, _| None), Source::new("", ""));
    let mut ir = Ir::new(&cx, &source);
    let [a, b] = [(); 2].map(|()| ir.create_placeholder(Type::I1));
    let [first, second] =
        [[a, b], [a, a]].map(|operands| ir.create_op(&ir.new_op("t.op", Loc::NOWHERE).operands(&operands)));
    let uses = |ir: &Ir, value| ir.uses(value).map(|each| (each.op, each.index)).collect::<Vec<_>>();
    assert_eq!(uses(&ir, a), [(second, 1), (second, 0), (first, 0)]);
    ir.set_operands(first, &[b, b, a]);
    ir.erase_op(second);
    ir.replace_all_uses(a, b);
    assert_eq!((uses(&ir, a), uses(&ir, b)), (vec![], vec![(first, 2), (first, 1), (first, 0)]));
}
