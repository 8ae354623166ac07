package paint

// Damage returns the rectangles that must be repainted to turn one picture into another. They do not overlap.
func Damage(before, after []Item) []Rect {
	indexes := make(map[Item][]int, len(before))
	for i, item := range before {
		indexes[item] = append(indexes[item], i)
	}
	var damage []Rect
	kept, last := make([]bool, len(before)), -1
	for _, item := range after {
		matches := indexes[item]
		for len(matches) > 0 && matches[0] <= last {
			matches = matches[1:] // an item that has changed its place in the order counts as new
		}
		if len(matches) == 0 {
			damage = merge(damage, item)
			continue
		}
		last, kept[matches[0]], indexes[item] = matches[0], true, matches[1:]
	}
	for i, item := range before {
		if !kept[i] {
			damage = merge(damage, item)
		}
	}
	return damage
}

// merge adds an item's bounds to the damage, and joins the rectangles that then lie close together.
func merge(damage []Rect, item Item) []Rect {
	r := item.Op.Bounds().Intersect(item.Clip)
	if r.Empty() {
		return damage
	}
	const near = 8 // each rectangle costs a pass over the picture, so one large rectangle is cheaper than two neighbours
	for i := 0; i < len(damage); i++ {
		if !damage[i].Inset(-near, -near).Intersect(r).Empty() {
			r = r.Union(damage[i])
			damage[i] = damage[len(damage)-1]
			damage, i = damage[:len(damage)-1], -1
		}
	}
	return append(damage, r)
}
