//go:build !purego

#include "go_asm.h"
#include "textflag.h"

// The first three kernels take 32 columns at a time. DI is the vector and R8 its length, SI the matrix,
// BX the starts and R9 their number, and DX the factors.
#define LOAD_VECTOR \
	VMOVUPS (DI), Y0;   \
	VMOVUPS 32(DI), Y1; \
	VMOVUPS 64(DI), Y2; \
	VMOVUPS 96(DI), Y3

#define NEXT_COLUMNS(loop) \
	ADDQ $128, DI; \
	ADDQ $128, SI; \
	SUBQ $32, R8;  \
	JGT  loop

// func gatherAVX2(sum, matrix []float32, starts []int32, factors []float32)
TEXT ·gatherAVX2(SB), NOSPLIT, $0-96
	MOVQ sum_base+0(FP), DI
	MOVQ sum_len+8(FP), R8
	MOVQ matrix_base+24(FP), SI
	MOVQ starts_base+48(FP), BX
	MOVQ starts_len+56(FP), R9
	MOVQ factors_base+72(FP), DX

columns:
	LOAD_VECTOR
	XORL CX, CX

row:
	MOVL         (BX)(CX*4), AX
	VBROADCASTSS (DX)(CX*4), Y4
	VFMADD231PS  (SI)(AX*4), Y4, Y0
	VFMADD231PS  32(SI)(AX*4), Y4, Y1
	VFMADD231PS  64(SI)(AX*4), Y4, Y2
	VFMADD231PS  96(SI)(AX*4), Y4, Y3
	INCQ         CX
	CMPQ         CX, R9
	JLT          row
	VMOVUPS      Y0, (DI)
	VMOVUPS      Y1, 32(DI)
	VMOVUPS      Y2, 64(DI)
	VMOVUPS      Y3, 96(DI)
	NEXT_COLUMNS(columns)
	VZEROUPPER
	RET

#define ADD_TO_ROW(offset, part) \
	VMOVUPS     offset(SI)(AX*4), Y5; \
	VFMADD231PS part, Y4, Y5;         \
	VMOVUPS     Y5, offset(SI)(AX*4)

// func scatterAVX2(vector, matrix []float32, starts []int32, factors []float32)
TEXT ·scatterAVX2(SB), NOSPLIT, $0-96
	MOVQ vector_base+0(FP), DI
	MOVQ vector_len+8(FP), R8
	MOVQ matrix_base+24(FP), SI
	MOVQ starts_base+48(FP), BX
	MOVQ starts_len+56(FP), R9
	MOVQ factors_base+72(FP), DX

columns:
	LOAD_VECTOR
	XORL CX, CX

row:
	MOVL         (BX)(CX*4), AX
	VBROADCASTSS (DX)(CX*4), Y4
	ADD_TO_ROW(0, Y0)
	ADD_TO_ROW(32, Y1)
	ADD_TO_ROW(64, Y2)
	ADD_TO_ROW(96, Y3)
	INCQ         CX
	CMPQ         CX, R9
	JLT          row
	NEXT_COLUMNS(columns)
	VZEROUPPER
	RET

// func projectAVX2(vector, matrix []float32, starts []int32, products []float32)
TEXT ·projectAVX2(SB), NOSPLIT, $0-96
	MOVQ   vector_base+0(FP), DI
	MOVQ   vector_len+8(FP), R8
	MOVQ   matrix_base+24(FP), SI
	MOVQ   starts_base+48(FP), BX
	MOVQ   starts_len+56(FP), R9
	MOVQ   products_base+72(FP), DX
	VXORPS X7, X7, X7               // masks the product so far, of which the first pass has none

columns:
	LOAD_VECTOR
	XORL CX, CX

row:
	MOVL         (BX)(CX*4), AX
	VMULPS       (SI)(AX*4), Y0, Y4
	VFMADD231PS  32(SI)(AX*4), Y1, Y4
	VFMADD231PS  64(SI)(AX*4), Y2, Y4
	VFMADD231PS  96(SI)(AX*4), Y3, Y4
	VEXTRACTF128 $1, Y4, X5
	VADDPS       X5, X4, X4
	VPERMILPS    $0x4e, X4, X5
	VADDPS       X5, X4, X4
	VMOVSHDUP    X4, X5
	VADDSS       X5, X4, X4
	VMOVSS       (DX)(CX*4), X5
	VANDPS       X7, X5, X5
	VADDSS       X5, X4, X4
	VMOVSS       X4, (DX)(CX*4)
	INCQ         CX
	CMPQ         CX, R9
	JLT          row
	VPCMPEQD     X7, X7, X7
	NEXT_COLUMNS(columns)
	VZEROUPPER
	RET

DATA floor<>+0(SB)/4, $1e-15
GLOBL floor<>(SB), RODATA|NOPTR, $4

// func adamAVX2(weights, gradients, means, squares []float32, s *adamStep)
TEXT ·adamAVX2(SB), NOSPLIT, $0-104
	MOVQ         weights_base+0(FP), DI
	MOVQ         weights_len+8(FP), R8
	MOVQ         gradients_base+24(FP), SI
	MOVQ         means_base+48(FP), BX
	MOVQ         squares_base+72(FP), DX
	MOVQ         s+96(FP), AX
	VBROADCASTSS floor<>(SB), Y6
	VXORPS       Y7, Y7, Y7
	VBROADCASTSS adamStep_meanGain(AX), Y8
	VBROADCASTSS adamStep_squareGain(AX), Y9
	VBROADCASTSS adamStep_rate(AX), Y10
	VBROADCASTSS adamStep_epsilon(AX), Y11
	VBROADCASTSS adamStep_keep(AX), Y12
	VBROADCASTSS adamStep_limit(AX), Y13
	VSUBPS       Y13, Y7, Y14
	XORL         CX, CX

weight:
	VADDPS      (SI)(CX*4), Y6, Y0
	VMOVUPS     Y7, (SI)(CX*4)
	VMOVUPS     (BX)(CX*4), Y1
	VSUBPS      Y1, Y0, Y3
	VFMADD231PS Y3, Y8, Y1
	VMOVUPS     Y1, (BX)(CX*4)
	VMOVUPS     (DX)(CX*4), Y2
	VFMSUB213PS Y2, Y0, Y0
	VFMADD231PS Y0, Y9, Y2
	VMOVUPS     Y2, (DX)(CX*4)
	VSQRTPS     Y2, Y2
	VADDPS      Y11, Y2, Y2
	VMULPS      Y10, Y1, Y1
	VDIVPS      Y2, Y1, Y1
	VFMSUB231PS (DI)(CX*4), Y12, Y1
	VMAXPS      Y14, Y1, Y1
	VMINPS      Y13, Y1, Y1
	VMOVUPS     Y1, (DI)(CX*4)
	ADDQ        $8, CX
	CMPQ        CX, R8
	JLT         weight
	VZEROUPPER
	RET
