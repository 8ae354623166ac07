//go:build !purego

#include "go_asm.h"
#include "textflag.h"

// kernel.go has each function in Go. None checks a bound.

// RANK turns the set in AX into its rank, and clobbers BX.
#define RANK(high, low) \
	MOVL    AX, BX;           \
	SHRL    $12, AX;          \
	ANDL    $0xfff, BX;       \
	ANDL    $0xfff, AX;       \
	MOVWLZX (low)(BX*2), BX;  \
	MOVL    (high)(AX*4), AX; \
	ADDL    BX, AX

// It takes two passes, so that the look-ups of the first, which miss the cache, overlap.
TEXT ·locateBMI2(SB), NOSPLIT, $0-56
	MOVQ indexes_base+0(FP), DI
	MOVQ opponents_base+24(FP), SI
	MOVQ opponents_len+32(FP), R8
	MOVQ r+48(FP), R9
	MOVQ Target_Opponents(R9), R10
	MOVQ Ranker_low(R10), R11
	MOVQ Target_ClassOf(R9), R12
	XORL CX, CX
	TESTQ R8, R8
	JZ   done

classes:
	MOVL (SI)(CX*4), AX
	RANK(R10, R11)
	MOVL (R12)(AX*4), AX
	MOVL AX, (DI)(CX*4)
	INCQ CX
	CMPQ CX, R8
	JLT  classes

	MOVQ Target_Movers(R9), R10
	MOVQ Target_Least(R9), R12
	XORL CX, CX

indexes:
	MOVL  (DI)(CX*4), SI
	MOVL  SI, DX
	SHRL  $const_RowShift, DX
	MOVL  (R12)(DX*4), BX
	XORL  Target_All(R9), BX
	MOVL  SI, AX
	ANDL  $const_SymmetryMask, AX
	MOVL  Target_Images(R9)(AX*4), AX
	PEXTL BX, AX, AX
	RANK(R10, R11)
	IMULL Target_Stride(R9), DX
	ANDL  $const_IsSymmetric, SI
	SHLL  $27, SI
	ADDL  DX, AX
	ORL   SI, AX
	MOVL  AX, (DI)(CX*4)
	INCQ  CX
	CMPQ  CX, R8
	JLT   indexes

done:
	RET

// It takes four cells at a time, for fewer mispredicted branches at the end of the inner loop.
TEXT ·listBMI2(SB), NOSPLIT, $0-88
	MOVQ out_base+0(FP), DI
	MOVQ cells_base+24(FP), SI
	MOVQ cells_len+32(FP), R8
	LEAQ (SI)(R8*8), R8
	MOVQ columns_base+48(FP), R9
	MOVL free+72(FP), R10
	MOVQ $const_Lanes, R11
	JMP  more

#define MARKS(i) \
	MOVQ    (8*i)(SI), AX; \
	RORXQ   $32, AX, BX;   \
	ORQ     BX, AX;        \
	RORXQ   $16, AX, BX;   \
	ORQ     BX, AX;        \
	MOVWLZX AX, AX;        \
	SHLQ    $16, DX;       \
	ORQ     AX, DX

group:
	XORL DX, DX
	MARKS(3)
	MARKS(2)
	MARKS(1)
	MARKS(0)
	JZ   next

column:
	TZCNTQ DX, CX
	MOVL   (R9)(CX*4), AX
	PDEPL  R10, AX, AX
	MOVL   CX, BX
	SHRL   $4, BX
	ANDL   $15, CX
	SHRXQ  CX, (SI)(BX*8), BX
	PEXTQ  R11, BX, BX
	SHLL   $const_ResultShift, BX
	ORL    BX, AX
	MOVL   AX, (DI)
	ADDQ   $4, DI
	BLSRQ  DX, DX
	JNZ    column

next:
	ADDQ $32, SI
	ADDQ $256, R9

more:
	CMPQ SI, R8
	JCS  group
	SUBQ out_base+0(FP), DI
	SHRQ $2, DI
	MOVQ DI, count+80(FP)
	RET

TEXT ·columnsBMI2(SB), NOSPLIT, $0-64
	MOVQ columns_base+0(FP), DI
	MOVQ sets_base+24(FP), SI
	MOVQ sets_len+32(FP), R8
	MOVL free+48(FP), R9
	MOVQ r+56(FP), R10
	MOVQ Ranker_low(R10), R11
	XORL CX, CX
	JMP  more

set:
	MOVL  (SI)(CX*4), AX
	PEXTL R9, AX, AX
	RANK(R10, R11)
	MOVL  AX, (DI)(CX*4)
	INCQ  CX

more:
	CMPQ CX, R8
	JLT  set
	RET

TEXT ·spreadBMI2(SB), NOSPLIT, $0-56
	MOVQ out_base+0(FP), DI
	MOVQ sets_base+24(FP), SI
	MOVQ sets_len+32(FP), R8
	MOVL free+48(FP), R9
	MOVL fixed+52(FP), R10
	XORL CX, CX
	JMP  more

set:
	MOVL  (SI)(CX*4), AX
	PDEPL R9, AX, AX
	ORL   R10, AX
	MOVL  AX, (DI)(CX*4)
	INCQ  CX

more:
	CMPQ CX, R8
	JLT  set
	RET

TEXT ·addRanksBMI2(SB), NOSPLIT, $0-80
	MOVQ indexes_base+0(FP), DI
	MOVQ sets_base+24(FP), SI
	MOVQ sets_len+32(FP), R8
	MOVQ frees_base+48(FP), R9
	MOVQ r+72(FP), R10
	MOVQ Ranker_low(R10), R11
	XORL CX, CX
	JMP  more

set:
	MOVL  (SI)(CX*4), AX
	PEXTL (R9)(CX*4), AX, AX
	RANK(R10, R11)
	ADDL  AX, (DI)(CX*4)
	INCQ  CX

more:
	CMPQ CX, R8
	JLT  set
	RET

#define FLIP(i) \
	TZCNTL DX, BX;         \
	BLSRL  DX, DX;         \
	ANDL   $31, BX;        \
	MOVL   (R10)(BX*4), BX; \
	XORL   AX, BX;         \
	MOVL   BX, (4*i)(R11)

// It writes eight at a time, wanted or not, which is cheaper than to guess where to stop.
TEXT ·flipBMI2(SB), NOSPLIT, $0-88
	MOVQ out_base+0(FP), DI
	MOVQ sets_base+24(FP), SI
	MOVQ sets_len+32(FP), R8
	MOVQ edges_base+48(FP), R9
	MOVQ ends+72(FP), R10
	XORL CX, CX
	JMP  more

set:
	MOVL    (SI)(CX*4), AX
	MOVL    (R9)(CX*4), DX
	MOVQ    DI, R11
	POPCNTL DX, BX
	LEAQ    (DI)(BX*4), DI

eight:
	FLIP(0)
	FLIP(1)
	FLIP(2)
	FLIP(3)
	FLIP(4)
	FLIP(5)
	FLIP(6)
	FLIP(7)
	ADDQ  $32, R11
	TESTL DX, DX
	JNZ   eight
	INCQ  CX

more:
	CMPQ CX, R8
	JLT  set
	SUBQ out_base+0(FP), DI
	SHRQ $2, DI
	MOVQ DI, count+80(FP)
	RET

TEXT ·unpackBMI2(SB), NOSPLIT, $0-72
	MOVQ cube_base+0(FP), DI
	MOVQ packed_base+24(FP), SI
	MOVQ chunks_base+48(FP), R8
	MOVQ chunks_len+56(FP), R9
	JMP  more

chunk:
	MOVL  Chunk_Offset(R8), AX
	MOVL  AX, CX
	SHRL  $3, AX
	ANDL  $7, CX
	SHRXQ CX, (SI)(AX*1), AX
	PDEPQ Chunk_Mask(R8), AX, AX
	MOVL  Chunk_High(R8), BX
	MOVQ  AX, (DI)(BX*8)
	ADDQ  $Chunk__size, R8

more:
	DECQ R9
	JGE  chunk
	RET

TEXT ·packBMI2(SB), NOSPLIT, $0-72
	MOVQ packed_base+0(FP), DI
	MOVQ cube_base+24(FP), SI
	MOVQ chunks_base+48(FP), R8
	MOVQ chunks_len+56(FP), R9
	JMP  more

chunk:
	MOVL  Chunk_High(R8), BX
	MOVQ  (SI)(BX*8), AX
	PEXTQ Chunk_Mask(R8), AX, AX
	MOVL  Chunk_Offset(R8), CX
	MOVL  CX, BX
	SHRL  $6, BX
	SHLXQ CX, AX, DX
	ORQ   DX, (DI)(BX*8)
	NOTL  CX
	SHRQ  $1, AX
	SHRXQ CX, AX, AX
	ORQ   AX, 8(DI)(BX*8)
	ADDQ  $Chunk__size, R8

more:
	DECQ R9
	JGE  chunk
	RET
