package paint

// Damage returns rectangles that do not overlap, and outside which two pictures look the same.
func Damage(before, after []Item) []Rect {
	where := make(map[Item][]int, len(before))
	for i, item := range before {
		where[item] = append(where[item], i)
	}
	var damage []Rect
	kept, last := make([]bool, len(before)), -1
	for _, item := range after {
		places := where[item]
		for len(places) > 0 && places[0] <= last {
			places = places[1:] // an item that has changed its place in the order counts as new
		}
		if len(places) == 0 {
			damage = merge(damage, item)
			continue
		}
		last, kept[places[0]], where[item] = places[0], true, places[1:]
	}
	for i, item := range before {
		if !kept[i] {
			damage = merge(damage, item)
		}
	}
	return damage
}

func merge(damage []Rect, item Item) []Rect {
	r := item.Op.Bounds().Intersect(item.Clip)
	if r.Empty() {
		return damage
	}
	const near = 8 // each rectangle is a pass over the picture, so neighbours are cheaper as one
	for i := 0; i < len(damage); i++ {
		if !damage[i].Inset(-near, -near).Intersect(r).Empty() {
			r = r.Union(damage[i])
			damage[i] = damage[len(damage)-1]
			damage, i = damage[:len(damage)-1], -1
		}
	}
	return append(damage, r)
}
