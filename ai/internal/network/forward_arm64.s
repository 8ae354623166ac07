//go:build !purego

#include "go_asm.h"
#include "textflag.h"

// Go's assembler lacks these instructions. Their operands are the numbers of vector registers, with the result last.
#define THREE(code, n, m, d) WORD $(code | (m)<<16 | (n)<<5 | (d))
#define TWO(code, n, d)      WORD $(code | (n)<<5 | (d))

#define SMULL_B(n, m, d)  THREE(0x0e20c000, n, m, d)
#define SMULL2_B(n, m, d) THREE(0x4e20c000, n, m, d)
#define SMAX_B(n, m, d)   THREE(0x4e206400, n, m, d)
#define SMAX_S(n, m, d)   THREE(0x4ea06400, n, m, d)
#define SMIN_S(n, m, d)   THREE(0x4ea06c00, n, m, d)
#define MLA_S(n, m, d)    THREE(0x4ea09400, n, m, d)
#define SADALP_H(n, d)    TWO(0x4e606800, n, d)
#define SQXTN_H(n, d)     TWO(0x0e214800, n, d)
#define SQXTN2_H(n, d)    TWO(0x4e214800, n, d)
#define SQXTN_S(n, d)     TWO(0x0e614800, n, d)
#define SQXTN2_S(n, d)    TWO(0x4e614800, n, d)
#define SSHR_S(shift, d)  TWO(0x4f000400 | (64-shift)<<16, d, d)

// V31 holds 0 throughout.
#define ZERO 31

// ADD_PART adds 16 bytes of a row to two vectors of 16-bit sums.
#define ADD_PART(part, low, high) \
	VUADDW  part.B8, low.H8, low.H8; \
	VUADDW2 part.B16, high.H8, high.H8

// ACTIVATE turns two vectors of 16-bit sums into 16 neurons of a byte each.
#define ACTIVATE(low, high, neurons) \
	SQXTN_H(low, neurons);   \
	SQXTN2_H(high, neurons); \
	SMAX_B(neurons, ZERO, neurons)

// WEIGH adds the four inputs in V24 to four sums. Two products fit 16 bits, because an input is at most 127.
#define WEIGH(weights, sums) \
	SMULL_B(weights, 24, 25);     \
	SMULL2_B(weights, 24, 26);    \
	VADDP V26.H8, V25.H8, V25.H8; \
	SADALP_H(25, sums)

// LAYER reads its inputs from the frame, and leaves 32 sums in V0 to V7, scaled but not yet clamped. It skips each group
// of four inputs that are all 0.
#define LAYER(weights, bias, inputs, loop, skip) \
	ADD    $bias, R3, R4;                               \
	VLD1.P 64(R4), [V0.S4, V1.S4, V2.S4, V3.S4];        \
	VLD1   (R4), [V4.S4, V5.S4, V6.S4, V7.S4];          \
	ADD    $weights, R3, R4;                            \
	MOVD   R7, R5;                                      \
	ADD    $inputs, R7, R6;                             \
loop:                                                   \
	MOVWU.P 4(R5), R8;                                  \
	CBZ    R8, skip;                                    \
	VDUP   R8, V24.S4;                                  \
	ADD    $64, R4, R9;                                 \
	VLD1   (R4), [V16.B16, V17.B16, V18.B16, V19.B16];  \
	VLD1   (R9), [V20.B16, V21.B16, V22.B16, V23.B16];  \
	WEIGH(16, 0);                                       \
	WEIGH(17, 1);                                       \
	WEIGH(18, 2);                                       \
	WEIGH(19, 3);                                       \
	WEIGH(20, 4);                                       \
	WEIGH(21, 5);                                       \
	WEIGH(22, 6);                                       \
	WEIGH(23, 7);                                       \
skip:                                                   \
	ADD    $128, R4;                                    \
	CMP    R6, R5;                                      \
	BLO    loop;                                        \
	SSHR_S(const_OneShift, 0);                          \
	SSHR_S(const_OneShift, 1);                          \
	SSHR_S(const_OneShift, 2);                          \
	SSHR_S(const_OneShift, 3);                          \
	SSHR_S(const_OneShift, 4);                          \
	SSHR_S(const_OneShift, 5);                          \
	SSHR_S(const_OneShift, 6);                          \
	SSHR_S(const_OneShift, 7)

// NARROW turns two vectors of 32-bit sums into one vector of 16-bit sums.
#define NARROW(low, high, sums) \
	SQXTN_S(low, sums); \
	SQXTN2_S(high, sums)

// WEIGH_LAST adds four neurons of the last hidden layer to V24. V25 holds the highest value of a neuron.
#define WEIGH_LAST(sums, weights) \
	SMAX_S(sums, ZERO, sums); \
	SMIN_S(sums, 25, sums);   \
	MLA_S(sums, weights, 24)

// func forward(first [][Width]uint8, rows []uint16, head *Head) int32
TEXT ·forward(SB), NOSPLIT, $128-60
	MOVD first_base+0(FP), R0
	MOVD rows_base+24(FP), R1
	MOVD rows_len+32(FP), R2
	MOVD head+48(FP), R3
	MOVD $neurons-128(SP), R7
	VEOR V31.B16, V31.B16, V31.B16

	// The first layer's 128 sums fill V0 to V15.
	MOVD $-const_RowZero, R4
	MUL  R2, R4
	VDUP R4, V0.H8
	VMOV V0.B16, V1.B16
	VMOV V0.B16, V2.B16
	VMOV V0.B16, V3.B16
	VMOV V0.B16, V4.B16
	VMOV V0.B16, V5.B16
	VMOV V0.B16, V6.B16
	VMOV V0.B16, V7.B16
	VMOV V0.B16, V8.B16
	VMOV V0.B16, V9.B16
	VMOV V0.B16, V10.B16
	VMOV V0.B16, V11.B16
	VMOV V0.B16, V12.B16
	VMOV V0.B16, V13.B16
	VMOV V0.B16, V14.B16
	VMOV V0.B16, V15.B16
	MOVD $const_Width, R5

row:
	MOVHU.P 2(R1), R4
	MADD    R5, R0, R4, R4
	VLD1.P  64(R4), [V16.B16, V17.B16, V18.B16, V19.B16]
	VLD1    (R4), [V20.B16, V21.B16, V22.B16, V23.B16]
	ADD_PART(V16, V0, V1)
	ADD_PART(V17, V2, V3)
	ADD_PART(V18, V4, V5)
	ADD_PART(V19, V6, V7)
	ADD_PART(V20, V8, V9)
	ADD_PART(V21, V10, V11)
	ADD_PART(V22, V12, V13)
	ADD_PART(V23, V14, V15)
	SUBS    $1, R2
	BNE     row

	ACTIVATE(0, 1, 16)
	ACTIVATE(2, 3, 17)
	ACTIVATE(4, 5, 18)
	ACTIVATE(6, 7, 19)
	ACTIVATE(8, 9, 20)
	ACTIVATE(10, 11, 21)
	ACTIVATE(12, 13, 22)
	ACTIVATE(14, 15, 23)
	ADD  $64, R7, R4
	VST1 [V16.B16, V17.B16, V18.B16, V19.B16], (R7)
	VST1 [V20.B16, V21.B16, V22.B16, V23.B16], (R4)

	LAYER(Head_Second, Head_SecondBias, const_Width, second, skipSecond)
	NARROW(0, 1, 8)
	NARROW(2, 3, 9)
	NARROW(4, 5, 10)
	NARROW(6, 7, 11)
	ACTIVATE(8, 9, 16)
	ACTIVATE(10, 11, 17)
	VST1 [V16.B16, V17.B16], (R7)
	LAYER(Head_Third, Head_ThirdBias, const_Hidden, third, skipThird)

	ADD    $Head_Last, R3, R4
	VLD1.P 64(R4), [V16.S4, V17.S4, V18.S4, V19.S4]
	VLD1   (R4), [V20.S4, V21.S4, V22.S4, V23.S4]
	VEOR   V24.B16, V24.B16, V24.B16
	MOVD   $const_MaxValue, R4
	VDUP   R4, V25.S4
	WEIGH_LAST(0, 16)
	WEIGH_LAST(1, 17)
	WEIGH_LAST(2, 18)
	WEIGH_LAST(3, 19)
	WEIGH_LAST(4, 20)
	WEIGH_LAST(5, 21)
	WEIGH_LAST(6, 22)
	WEIGH_LAST(7, 23)
	VADDV  V24.S4, V24
	VMOV   V24.S[0], R4
	MOVW   Head_LastBias(R3), R5
	ADDW   R5, R4
	MOVW   R4, ret+56(FP)
	RET
