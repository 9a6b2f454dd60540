import java.util.*;

class Main {
    static int[][] A = new int[66][66]; // 1부터 사용
    static boolean[][] chk = new boolean[66][66];
    static int[] di = {0,1,0,-1}, dj = {1,0,-1,0};

    static int dfs(int i, int j){
        chk[i][j] = true;
        int ret = 1;
        for(int d=0; d<4; d++){
            int ni = i+di[d], nj = j+dj[d];
            if(A[ni][nj]>0 && !chk[ni][nj]) ret += dfs(ni,nj);
        }
        return ret;
    }

    public static void main(String[] args){
        Scanner s = new Scanner(System.in);
        int n = 1<<s.nextInt();
        int q = s.nextInt();
        for(int i=1; i<=n; i++)
            for(int j=1; j<=n; j++)
                A[i][j] = s.nextInt();

        ArrayList<int[]> minus = new ArrayList<>();
        while(q-->0){
            int w = 1<<s.nextInt();
            for(int y=1; y<=n; y+=w){
                for(int x=1; x<=n; x+=w){
                    // 바깥 테두리부터 네 칸씩 돌린다
                    for(int k=0; k<w/2; k++){
                        int t = y+k, b = y+w-1-k, l = x+k, r = x+w-1-k;
                        for(int p=0; p<r-l; p++){
                            int save = A[t][l+p];
                            A[t][l+p] = A[b-p][l];
                            A[b-p][l] = A[b][r-p];
                            A[b][r-p] = A[t+p][r];
                            A[t+p][r] = save;
                        }
                    }
                }
            }
            minus.clear();
            for(int i=1; i<=n; i++){
                for(int j=1; j<=n; j++){
                    int c = 0;
                    for(int d=0; d<4; d++) if(A[i+di[d]][j+dj[d]]>0) c++;
                    if(c<=2 && A[i][j]>0) minus.add(new int[]{i,j});
                }
            }
            for(int[] p : minus) A[p[0]][p[1]]--;
        }

        int sum = 0, best = 0;
        for(int i=1; i<=n; i++){
            for(int j=1; j<=n; j++){
                sum += A[i][j];
                if(A[i][j]>0 && !chk[i][j]) best = Math.max(best, dfs(i,j));
            }
        }
        System.out.println(sum);
        System.out.println(best);
    }
}
