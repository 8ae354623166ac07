//go:build !purego

#include "go_asm.h"
#include "textflag.h"

// Packing works within the halves of a register. This puts 32 packed sums back in order.
DATA unshuffle<>+0(SB)/8, $0x0703060205010400
GLOBL unshuffle<>(SB), RODATA|NOPTR, $8

#define ADD_PART(offset, sum) \
	VPMOVZXBW offset(AX), Y8; \
	VPADDW    Y8, sum, sum

// STORE_WIDE activates 32 sums of 16 bits.
#define STORE_WIDE(low, high, offset) \
	VPACKSSWB high, low, low;  \
	VPMAXSB   Y14, low, low;   \
	VPERMQ    $0xd8, low, low; \
	VMOVDQU   low, offset(R9)

// WEIGH adds the four inputs in Y4 to eight sums.
#define WEIGH(offset, sum) \
	VPMADDUBSW offset(BX), Y4, Y5; \
	VPMADDWD   Y13, Y5, Y5;        \
	VPADDD     Y5, sum, sum

// LAYER reads its inputs from the frame, and leaves 32 sums in Y0 to Y3, scaled but not yet clamped.
#define LAYER(weights, bias, inputs, loop) \
	VMOVDQU bias+0(DX), Y0;            \
	VMOVDQU bias+32(DX), Y1;           \
	VMOVDQU bias+64(DX), Y2;           \
	VMOVDQU bias+96(DX), Y3;           \
	LEAQ    weights(DX), BX;           \
	XORL    CX, CX;                    \
loop:                                  \
	VPBROADCASTD (SP)(CX*1), Y4;       \
	WEIGH(0, Y0);                      \
	WEIGH(32, Y1);                     \
	WEIGH(64, Y2);                     \
	WEIGH(96, Y3);                     \
	ADDQ    $128, BX;                  \
	ADDQ    $4, CX;                    \
	CMPQ    CX, $inputs;               \
	JLT     loop;                      \
	VPSRAD  $const_OneShift, Y0, Y0;   \
	VPSRAD  $const_OneShift, Y1, Y1;   \
	VPSRAD  $const_OneShift, Y2, Y2;   \
	VPSRAD  $const_OneShift, Y3, Y3

#define WEIGH_LAST(offset, sum) \
	VPMAXSD Y14, sum, sum; \
	VPMINSD Y13, sum, sum; \
	VPMULLD Head_Last+offset(DX), sum, sum

#define BROADCAST(value, x, y) \
	MOVL         $(value), AX; \
	VMOVD        AX, x;        \
	VPBROADCASTD x, y

// func forwardAVX2(first [][Width]uint8, rows []uint16, head *Head) int32
TEXT ·forwardAVX2(SB), NOSPLIT, $256-60
	MOVQ  first_base+0(FP), SI
	MOVQ  rows_base+24(FP), DI
	MOVQ  rows_len+32(FP), R8
	MOVQ  head+48(FP), DX
	VPXOR Y14, Y14, Y14
	IMUL3L $(const_RowZero*0x10001), R8, AX
	VMOVD AX, X13
	VPBROADCASTD X13, Y13
	MOVQ  SP, R9
	LEAQ  const_Width(SP), R10

columns:
	VPSUBW  Y13, Y14, Y0
	VMOVDQA Y0, Y1
	VMOVDQA Y0, Y2
	VMOVDQA Y0, Y3
	VMOVDQA Y0, Y4
	VMOVDQA Y0, Y5
	VMOVDQA Y0, Y6
	VMOVDQA Y0, Y7
	XORL    CX, CX

row:
	MOVWLZX (DI)(CX*2), AX
	IMULQ   $const_Width, AX
	ADDQ    SI, AX
	ADD_PART(0, Y0)
	ADD_PART(16, Y1)
	ADD_PART(32, Y2)
	ADD_PART(48, Y3)
	ADD_PART(64, Y4)
	ADD_PART(80, Y5)
	ADD_PART(96, Y6)
	ADD_PART(112, Y7)
	INCQ    CX
	CMPQ    CX, R8
	JLT     row
	STORE_WIDE(Y0, Y1, 0)
	STORE_WIDE(Y2, Y3, 32)
	STORE_WIDE(Y4, Y5, 64)
	STORE_WIDE(Y6, Y7, 96)
	ADDQ    $128, SI
	ADDQ    $128, R9
	CMPQ    R9, R10
	JCS     columns

	BROADCAST(0x10001, X13, Y13)
	LAYER(Head_Second, Head_SecondBias, const_Width, second)
	VPACKSSDW Y1, Y0, Y0
	VPACKSSDW Y3, Y2, Y2
	VPACKSSWB Y2, Y0, Y0
	VPMAXSB   Y14, Y0, Y0
	VPMOVZXBD unshuffle<>(SB), Y1
	VPERMD    Y0, Y1, Y0
	VMOVDQU   Y0, (SP)
	LAYER(Head_Third, Head_ThirdBias, const_Hidden, third)

	BROADCAST(const_MaxValue, X13, Y13)
	WEIGH_LAST(0, Y0)
	WEIGH_LAST(32, Y1)
	WEIGH_LAST(64, Y2)
	WEIGH_LAST(96, Y3)
	VPADDD       Y1, Y0, Y0
	VPADDD       Y3, Y2, Y2
	VPADDD       Y2, Y0, Y0
	VEXTRACTI128 $1, Y0, X1
	VPADDD       X1, X0, X0
	VPHADDD      X0, X0, X0
	VPHADDD      X0, X0, X0
	VMOVD        X0, AX
	ADDL         Head_LastBias(DX), AX
	MOVL         AX, ret+56(FP)
	VZEROUPPER
	RET
