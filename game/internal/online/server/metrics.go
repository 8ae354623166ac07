//go:build !js

package server

import (
	"net/http"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promauto"
	"github.com/prometheus/client_golang/prometheus/promhttp"
)

type metrics struct {
	registry                  *prometheus.Registry
	connections, rooms, games prometheus.Gauge
	refusals                  *prometheus.CounterVec
	saves, lookUps            prometheus.Histogram
}

func newMetrics() *metrics {
	registry := prometheus.NewRegistry()
	with := promauto.With(registry)
	gauge := func(name, help string) prometheus.Gauge {
		return with.NewGauge(prometheus.GaugeOpts{Namespace: "merels", Name: name, Help: help})
	}
	histogram := func(name, help string, least float64) prometheus.Histogram {
		return with.NewHistogram(prometheus.HistogramOpts{Namespace: "merels", Name: name, Help: help, Buckets: prometheus.ExponentialBuckets(least, 2, 14)})
	}
	return &metrics{
		registry:    registry,
		connections: gauge("connections", "WebSockets that are open."),
		rooms:       gauge("rooms_loaded", "Rooms that are in memory."),
		games:       gauge("games_open", "Games that have not ended."),
		saves:       histogram("save_seconds", "The time from a move, or any other change, until it is on the disk.", 0.000125),
		lookUps:     histogram("look_up_seconds", "The engine's time for a browser's request.", 0.004),
		refusals: with.NewCounterVec(prometheus.CounterOpts{
			Namespace: "merels", Name: "refusals_total", Help: "Commands and connections that were refused.",
		}, []string{"reason"}),
	}
}

func (m *metrics) handler() http.Handler {
	return promhttp.HandlerFor(m.registry, promhttp.HandlerOpts{MaxRequestsInFlight: 4, DisableCompression: true})
}
