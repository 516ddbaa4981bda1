"""The tools with which the solvers compile their inner loops, which are called kernels.

Only `numba_internals` imports Numba. Loading Numba is slow, so only a game's solver uses this
package.
"""
