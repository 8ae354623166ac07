package main

import (
	"bytes"
	"errors"
	"image"

	"github.com/tc-hib/winres"
	"github.com/tc-hib/winres/version"
)

func (s source) packWindows() (tree, error) {
	const t = "windows/amd64"
	binary, err := s.program(t)
	if err != nil {
		return nil, err
	}
	resources, err := s.resources()
	if err != nil {
		return nil, err
	}
	var withResources bytes.Buffer
	if err := resources.WriteToEXE(&withResources, bytes.NewReader(binary)); err != nil {
		return nil, err
	}
	documents, err := s.documents(t)
	if err != nil {
		return nil, err
	}
	return s.zipped("windows-amd64", documents.with("", tree{"merels.exe": program(withResources.Bytes())}))
}

func (s source) resources() (*winres.ResourceSet, error) {
	var sizes []image.Image
	for _, size := range []int{16, 24, 32, 48, 64, 256} {
		sizes = append(sizes, drawIcon(size, tile))
	}
	icon, err := winres.NewIconFromImages(sizes)
	if err != nil {
		return nil, err
	}
	var info version.Info
	info.SetFileVersion(s.numbers())
	info.SetProductVersion(s.numbers())
	for key, value := range map[string]string{
		version.ProductName: "Merels", version.FileDescription: "Merels", version.OriginalFilename: "merels.exe",
		version.ProductVersion: s.version, version.FileVersion: s.version,
	} {
		err = errors.Join(err, info.Set(version.LangNeutral, key, value))
	}
	resources := new(winres.ResourceSet)
	resources.SetVersionInfo(info)
	resources.SetManifest(winres.AppManifest{Compatibility: winres.Win10AndAbove, DPIAwareness: winres.DPIPerMonitorV2, LongPathAware: true})
	return resources, errors.Join(err, resources.SetIcon(winres.ID(1), icon))
}
