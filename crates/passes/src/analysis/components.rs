//! The cycles of a graph.

/// The groups of nodes that reach one another, each after all that it reaches (Tarjan).
pub fn strong_components<'e>(count: usize, edges: &dyn Fn(usize) -> &'e [usize]) -> Vec<Vec<usize>> {
    const DONE: usize = usize::MAX;
    let mut order = vec![0; count];
    let (mut components, mut open, mut visited) = (Vec::new(), Vec::new(), 0);
    for start in 0..count {
        // Each entry is a node, its next edge, and the earliest open node that it reaches.
        let mut path = Vec::from_iter((order[start] == 0).then_some((start, 0, DONE)));
        while let Some((node, edge, mut earliest)) = path.pop() {
            if edge == 0 {
                visited += 1;
                (order[node], earliest) = (visited, visited);
                open.push(node);
            }
            match edges(node).get(edge) {
                Some(&next) if order[next] == 0 => path.extend([(node, edge + 1, earliest), (next, 0, DONE)]),
                Some(&next) => path.push((node, edge + 1, earliest.min(order[next]))),
                None if earliest == order[node] => {
                    let first = open.iter().rposition(|&each| each == node).expect("it is open");
                    components.push(open.drain(first..).rev().inspect(|&each| order[each] = DONE).collect());
                }
                None => {
                    if let Some(parent) = path.last_mut() {
                        parent.2 = parent.2.min(earliest);
                    }
                }
            }
        }
    }
    components
}
