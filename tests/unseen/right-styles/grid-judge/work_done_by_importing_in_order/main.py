import step1_read
import step2_solve
import step3_print
